"""Packs every icon and frame into one picture, so that the engine can draw a whole screen in a few batches.

The sheet stays an SVG, which the engine draws again at each scale of the window.
"""

from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from tools.assets.registry import Recipes

DRAWINGS = Path(__file__).parents[2] / "drawings"
SHEET = "assets/icons/sheet.svg"
WIDTH = 768
GUTTER = 4
SCALABLE = '[remap]\n\nimporter="svg"\ntype="DPITexture"\n'

recipes = Recipes()


@dataclass(frozen=True)
class Cell:
    drawing: Path
    x: int
    y: int
    width: int
    height: int


def pack(drawings: list[Path]) -> list[Cell]:
    """In rows, in the order given."""
    cells: list[Cell] = []
    x = y = GUTTER
    for drawing in drawings:
        root = ElementTree.parse(drawing).getroot()
        width, height = int(root.attrib["width"]), int(root.attrib["height"])
        if x + width + GUTTER > WIDTH:
            x, y = GUTTER, _bottom(cells)
        cells.append(Cell(drawing, x, y, width, height))
        x += width + GUTTER
    return cells


def _bottom(cells: list[Cell]) -> int:
    return max(cell.y + cell.height for cell in cells) + GUTTER


def _placed(cell: Cell) -> str:
    source = cell.drawing.read_text(encoding="utf-8")
    shapes = source[source.index(">", source.index("<svg")) + 1 : source.rindex("</svg>")]
    return f'<g id="_{cell.drawing.stem}" transform="translate({cell.x} {cell.y})">{shapes}</g>\n'


def _declare_region(cell: Cell) -> None:
    @recipes.file(f"assets/icons/{cell.drawing.stem}.tres")
    def region() -> bytes:
        return (
            '[gd_resource type="AtlasTexture" format=3]\n\n'
            f'[ext_resource type="Texture2D" path="res://{SHEET}" id="1_sheet"]\n\n'
            '[resource]\natlas = ExtResource("1_sheet")\n'
            f"region = Rect2({cell.x}, {cell.y}, {cell.width}, {cell.height})\n"
        ).encode()


FRAMES = sorted(DRAWINGS.glob("frames/*.svg"))
"""Numbered, so that a new one moves no other.

The theme names their regions itself: a style box on an AtlasTexture would be stretched, not drawn again.
"""
CELLS = pack(FRAMES + sorted(DRAWINGS.glob("icons/*.svg")))


@recipes.file(SHEET, SCALABLE)
def sheet() -> bytes:
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{_bottom(CELLS)}">\n'
    return (opening + "".join(_placed(cell) for cell in CELLS) + "</svg>\n").encode()


for _cell in CELLS[len(FRAMES) :]:
    _declare_region(_cell)
