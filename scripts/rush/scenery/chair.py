"""A chair, and its guest's place at the table."""

from godot import Marker3D, Node3D, Vector3, exposed, onready

from scripts.common.bounce import reveal, reveal_first
from scripts.rush.rules.party import Party, Stage
from scripts.rush.rules.spots import Chair

STAR_SPACING = 0.24
STARS_FORWARD = 1.2
"""Metres towards the camera, which moves them nowhere on screen but keeps anything from cutting them."""


@exposed
class DinerChair(Marker3D):
    """Stands on the floor, and its +Z faces the table."""

    looks = onready(Node3D, "%Looks")
    reserved = onready(Node3D, "%Reserved")
    stars = onready(Node3D, "%Stars")
    menu = onready(Node3D, "%Menu")
    meal = onready(Node3D, "%Meal")
    shake = onready(Node3D, "%Shake")

    def show_chair(self, chair: Chair) -> None:
        wanted = "Plain" if chair.colour is None else chair.colour.value.capitalize()
        for look in self.looks.get_children():
            if isinstance(look, Node3D):
                reveal(look, look.name == wanted)
        self._show_run(chair.run)

    def show_guest_of(self, party: Party | None) -> None:
        """None for a chair that is nobody's."""
        stage = Stage.GONE if party is None else party.stage
        reveal(self.reserved, stage is Stage.WALKING)
        # They would cover the face of a guest who has sat down.
        self.stars.visible = stage in (Stage.GONE, Stage.WALKING)
        reveal(self.menu, stage is Stage.READING)
        reveal(self.meal, stage is Stage.EATING)
        reveal(self.shake, party is not None and party.has_drinks)

    def _show_run(self, run: int) -> None:
        """A star for each match in a row, in a line that faces the camera."""
        self.stars.global_basis = self.get_viewport().get_camera_3d().global_basis
        for index, star in enumerate(self.stars.get_children()):
            if isinstance(star, Node3D):
                star.position = Vector3(
                    STAR_SPACING * (index - (run - 1) / 2.0), 0.0, STARS_FORWARD + 0.02 * index
                )
        reveal_first(self.stars, run)
