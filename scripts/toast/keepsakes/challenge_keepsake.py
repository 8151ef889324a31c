"""The picture card of a daily challenge's result."""

from godot import Control, Label, PackedScene, Texture2D, TextureRect, export, exposed, onready

from scripts.toast.keepsakes.keepsake import Keepsake
from scripts.toast.keepsakes.score_tile import ScoreTile
from scripts.toast.setting import Setting


@exposed
class ChallengeKeepsake(Keepsake):
    tile_scene = export(PackedScene)
    """One order's guest and score."""
    starred_cat = export(Texture2D)
    """The cat beside a mean that earned the star."""
    starless_cat = export(Texture2D)
    """The cat beside any other."""

    mean = onready(Label, "%Mean")
    cat = onready(TextureRect, "%Cat")
    star = onready(Control, "%Star")
    verdict = onready(Label, "%Verdict")
    relaxed = onready(Control, "%Relaxed")
    tiles = onready(Control, "%Tiles")

    def show_result(self, setting: Setting, is_relaxed: bool) -> None:
        day, verdicts = setting.day, setting.day.counter.verdicts
        self.show_date(setting.date)
        self.mean.text = f"{day.mean}%"
        self.cat.texture = self.starred_cat if day.is_won else self.starless_cat
        self.star.visible = day.is_won
        self.verdict.text = "TOAST_KEEPSAKE_STARRED" if day.is_won else "TOAST_KEEPSAKE_STARLESS"
        self.relaxed.visible = is_relaxed
        # In the order of arrival, which is the same for everyone, so that friends can compare.
        verdicts = sorted(verdicts, key=lambda verdict: verdict.order.number)
        while self.tiles.get_child_count() < len(verdicts):
            self.tiles.add_child(self.tile_scene.instantiate())
        for index, tile in enumerate(self.tiles.get_children()):
            assert isinstance(tile, ScoreTile)
            tile.visible = index < len(verdicts)
            if tile.visible:
                verdict = verdicts[index]
                tile.show_marks(setting.cookbook.regular(verdict.order.guest.id).portrait, verdict.marks)
