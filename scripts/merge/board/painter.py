"""Makes one picture of the tokens: their models, their marks and their glows."""

from godot import Basis, Node3D, Sprite2D, Transform2D, Transform3D, Vector2, Vector3, exposed, onready

from scripts.merge.board.glows import Glows
from scripts.merge.board.grid import Grid
from scripts.merge.board.marks import Marks
from scripts.merge.board.models import Models
from scripts.merge.board.token import Token
from scripts.merge.board.tokens import Tokens
from scripts.merge.portraits import Portraits
from scripts.merge.rules.board import CELLS, COLUMNS, ROWS

INLAND = Vector2(COLUMNS / 2 - 0.4, ROWS / 2 - 0.4)
"""A carried item that is farther out may overlap the HUD."""


@exposed
class Painter(Node3D):
    models = onready(Models, "%Models")
    marks = onready(Marks, "%Marks")
    glows = onready(Glows, "%Glows")
    double = onready(Sprite2D, "%Double")

    portraits: Portraits

    def paint(self, tokens: Tokens, grid: Grid, selected: int) -> None:
        for cell in range(CELLS):
            self._add_cell(cell, tokens.in_cells.get(cell), tokens.dust[cell])
        for token in tokens.leaving:
            self.models.add(token.model, token.pose(), 0.0, 0.0)
        carried = tokens.carried
        if carried is not None:
            self._add_twins(tokens, carried.lift)
        elif selected >= 0:
            self.marks.add_cursor(selected)
        self._show_double(carried, grid)
        self.models.finish()
        self.marks.finish()
        self.glows.finish()

    def _add_cell(self, cell: int, token: Token | None, dust: float) -> None:
        if dust > 0.0:
            self.marks.add_dust(cell, dust)
        if token is not None and dust < 2.0:
            self.models.add(token.model, token.pose(), min(dust, 1.0), token.flash)
        if token is not None and dust < 1.0:
            self.marks.add_loose(cell, token)

    def _add_twins(self, tokens: Tokens, strength: float) -> None:
        if tokens.landing >= 0:
            self.marks.add_landing(tokens.landing, tokens.landing in tokens.twins)
        for cell in tokens.twins:
            twin = tokens.in_cells[cell]
            self.glows.outline(self.portraits.of(twin.name), self._portrait_pose(twin), strength)

    def _show_double(self, token: Token | None, grid: Grid) -> None:
        """The HUD covers all models, so near it the carried one has its portrait laid over it."""
        self.double.visible = False
        if token is None or (abs(token.place.x) < INLAND.x and abs(token.place.y) < INLAND.y):
            return
        self.double.visible = True
        self.double.texture = self.portraits.of(token.name, max(token.level, 1))
        pose, scale = self._portrait_pose(token), grid.side / self.double.texture.get_width()
        across = Vector2(pose.basis.x.x, -pose.basis.x.y) * scale
        middle = grid.point_at(Vector2(pose.origin.x, pose.origin.y))
        self.double.transform = Transform2D(across, -across.orthogonal(), middle)

    def _portrait_pose(self, token: Token) -> Transform3D:
        frame = self.portraits.frame_of(token.name, max(token.level, 1))
        middle = Vector3(frame.get_center().x, frame.get_center().y - self.models.drop, 0.0)
        return token.pose() * Transform3D(Basis.from_scale(Vector3.ONE * frame.size.x), middle)
