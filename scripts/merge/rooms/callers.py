"""The people of the story, who stand in the room while they have something to say."""

from typing import cast

from godot import Node3D, PackedScene, Transform3D, Vector3, export, exposed

from scripts.merge.data.speaker import Speaker
from scripts.merge.rooms.figure import Figure


@exposed
class Callers(Node3D):
    figure = export(PackedScene)
    """A Figure with no Look of its own."""

    def __init__(self) -> None:
        super().__init__()
        self._places: list[Transform3D] = []
        self._figures: dict[Speaker, Figure] = {}

    def move_into(self, places: list[Transform3D]) -> None:
        self._places = places
        self.gather([], False)

    def gather(self, speakers: list[Speaker], is_watched: bool) -> None:
        """The first to want each spot takes it, and anyone else leaves."""
        due: dict[int, Speaker] = {}
        for speaker in speakers:
            due.setdefault(speaker.spot, speaker)
        for speaker, figure in self._figures.items():
            if speaker not in due.values():
                figure.leave()
        for speaker in due.values():
            self.let_in(speaker, is_watched)

    def let_in(self, speaker: Speaker, is_watched: bool) -> None:
        """In place of whoever has their spot, which is how a disguise comes off."""
        if not 0 < speaker.spot <= len(self._places):
            return
        for other, figure in self._figures.items():
            if other is not speaker and other.spot == speaker.spot:
                figure.leave()
        figure = self._figure_of(speaker)
        if not figure.visible:
            figure.stand(self._places[speaker.spot - 1])
            figure.arrive(is_watched)

    def standing(self) -> list[Vector3]:
        return [figure.position for figure in self._figures.values() if figure.visible]

    def _figure_of(self, speaker: Speaker) -> Figure:
        if speaker not in self._figures:
            figure, look = cast(Figure, self.figure.instantiate()), speaker.look.instantiate()
            figure.name, look.name = look.name, "Look"
            figure.add_child(look)
            self.add_child(figure)
            self._figures[speaker] = figure
        return self._figures[speaker]
