"""What the cook works with. Each stands on the counter at its origin."""

from tools.assets.kit.cel import cel
from tools.assets.kit.glb import Part
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, box, cylinder, ellipsoid, extrusion, lathe, plate, torus, tube
from tools.assets.kit.trimmings import laid, oblong, panel
from tools.assets.recipes.toast.joinery import (
    block,
    disc,
    mascot,
    outlined,
    patch,
    round_shadow,
    shadow,
    slab,
)
from tools.assets.registry import Recipes

BOARD_TOP = 0.14
HOB_TOP = 0.42
OIL_TOP = 0.5

recipes = Recipes()


def _board(width: float, depth: float, rim: str, face: str) -> Shape:
    groove = patch(width - 0.24, depth - 0.24, BOARD_TOP - 0.004, rim, 0.2).shaded(0.45)
    inside = patch(width - 0.32, depth - 0.32, BOARD_TOP, face, 0.17)
    return shadow(width, depth) + slab(width, depth, BOARD_TOP, rim, 0.3) + groove + inside


@recipes.model("toast/build_board")
def build_board() -> Shape:
    """Dark, so that pale bread stands out on it."""
    handle = slab(0.8, 0.6, BOARD_TOP - 0.01, "walnut", 0.28) + laid(disc(0.12, "dark"), BOARD_TOP).at(x=0.12)
    grain = join(
        patch(length, 0.03, BOARD_TOP + 0.003, "walnut").shaded(0.3).at(x, 0, z)
        for x, z, length in ((-0.8, -0.85, 0.9), (0.9, -0.4, 0.7), (-1.0, 0.3, 0.5), (0.6, 0.9, 1.1))
    )
    return outlined(_board(3.3, 2.7, "walnut", "wood") + grain + (handle + shadow(0.8, 0.6)).at(x=1.85))


@recipes.model("toast/centring_guide")
def centring_guide() -> Shape:
    """Corners just outside a slice of bread, and pointers to its middle."""
    corner = patch(0.36, 0.07, 0, "white").at(0.72, 0, 0.865) + patch(0.07, 0.36, 0, "white").at(
        0.865, 0, 0.72
    )
    pointer = laid(plate([(-0.13, -1.13), (0.13, -1.13), (0, -0.88)], "cheddar"), 0.006)
    return outlined((corner + pointer).ring(4) + laid(disc(0.09, "cheddar"), 0.006))


@recipes.model("toast/cutting_board")
def cutting_board() -> Shape:
    return outlined(_board(2.2, 2.3, "walnut", "wood"))


@recipes.model("toast/knife")
def knife() -> Shape:
    """On its edge along X, with the middle of its blade at the origin."""
    outline = [(-0.6, 0), (0.3, 0), (0.6, 0.12), (0.8, 0.38), (-0.6, 0.38)]
    edge = plate([(-0.6, 0), (0.3, 0), (0.6, 0.12), (0.3, 0.09), (-0.6, 0.09)], "white").at(z=0.024)
    handle = box((0.7, 0.22, 0.13), "ketchup", 0.06).at(-0.92, 0.27)
    rivets = join(disc(0.035, "cream").at(x, 0.27, 0.07) for x in (-1.08, -0.8))
    return outlined(extrusion(outline, 0.04, "steel") + edge + handle + rivets)


@recipes.model("toast/plate")
def serving_plate() -> Shape:
    well = lathe([(0.8, 0.08), (0, 0.08)], "white", 32)
    lip = lathe([(0.75, 0), (1, 0.13), (1, 0.17), (0.8, 0.08)], "cream", 32)
    band = lathe([(0.97, 0.166), (0.92, 0.144)], "ketchup", 32)
    return outlined((well + lip + band).scaled(1.5, 1, 1.25))


@recipes.model("toast/place_mat")
def place_mat() -> Shape:
    checks = join(
        patch(0.35, 0.35, 0.012, ("white", "salmon", "red")[row % 2 + column % 2]).at(
            0.35 * (column - 4), 0, 0.35 * (row - 3)
        )
        for row in range(7)
        for column in range(9)
    )
    return outlined(checks)


@recipes.model("toast/rack")
def rack() -> Shape:
    tray = slab(1.7, 1.6, 0.1, "iron", 0.16) + patch(1.5, 1.4, 0.1, "slate", 0.1)
    wires = join(block(0.045, 0.04, 1.44, "steel", 0).at(0.2 * n - 0.6, 0.11) for n in range(7))
    return outlined(shadow(1.7, 1.6) + tray + wires)


@recipes.model("toast/carton_tray")
def carton_tray() -> Shape:
    spots = join(laid(disc(0.3, "butter"), 0.115).at(z=0.92 * n) for n in (-1, 0, 1))
    return outlined(
        shadow(1.0, 2.9) + slab(1.0, 2.9, 0.1, "steel", 0.2) + patch(0.82, 2.72, 0.1, "orange", 0.14) + spots
    )


@recipes.model("toast/bin")
def waste_bin() -> list[Part]:
    """Its lid is hinged at the back."""
    body = lathe([(0.44, 0), (0.54, 0.5), (0.58, 0.52), (0.58, 0.6), (0.48, 0.6)], "teal", 20)
    ribs = box((0.06, 0.34, 0.05), "pine", 0).turned(x=11).at(0, 0.25, 0.49).ring(12)
    dome = lathe([(0.6, 0), (0.6, 0.06), (0.44, 0.15), (0, 0.17)], "mint", 20) + lathe(
        [(0, 0), (0.6, 0)], "pine", 20
    )
    ribbing = join(panel(0.035, 0.24, "white").at(0.08 * n, -0.07, 0.006) for n in (-1, 0, 1))
    can = plate([(-0.15, -0.25), (0.15, -0.25), (0.19, 0.11), (-0.19, 0.11)], "slate") + ribbing
    emblem = can + panel(0.48, 0.07, "slate").at(y=0.18) + panel(0.16, 0.06, "slate").at(y=0.24)
    return [
        Part("Body", outlined(round_shadow(0.55) + body + ribs + laid(disc(0.5, "ink"), 0.56))),
        Part("Lid", outlined((dome + laid(emblem, 0.175)).at(z=0.55)), (0, 0.6, -0.55)),
    ]


def _knob() -> Shape:
    return cylinder(0.13, 0.1, "cream", 8, 0.03).turned(x=90) + panel(0.04, 0.12, "ketchup").at(
        0, 0.05, 0.105
    )


@recipes.model("toast/hob")
def hob() -> Shape:
    """One place of the griddle. They stand side by side."""
    body = block(1.9, HOB_TOP - 0.06, 2.3, "ketchup", 0.08)
    iron = slab(1.84, 2.14, 0.08, "ink", 0.14).at(y=HOB_TOP - 0.1)
    heat = patch(1.66, 1.96, HOB_TOP - 0.02, "fur_black", 0.1)
    ridges = join(patch(0.07, 1.8, HOB_TOP - 0.012, "iron").at(x=0.24 * n) for n in range(-3, 4))
    guard = block(1.9, 0.8, 0.16, "cheddar").at(z=-1.2) + panel(1.7, 0.07, "cream").at(0, 0.62, -1.115)
    hatch = panel(1.1, 0.2, "ink", 0.08).at(0.2, 0.18, 1.155)
    return outlined(
        shadow(1.9, 2.4, 0.1) + body + iron + heat + ridges + guard + hatch + _knob().at(-0.62, 0.18, 1.15)
    )


def _declare_flames(name: str, height: float, outer: str, inner: str) -> None:
    @recipes.model(f"toast/{name}")
    def flames() -> Shape:
        """Behind the hatch of a hob."""
        tongue = [(-0.06, 0), (0.06, 0), (0.1, 0.35), (0.01, 1), (-0.1, 0.35)]
        flame = plate(tongue, outer) + plate(tongue, inner).scaled(0.55).at(z=0.004)
        row = join(flame.scaled(1, height * (1 - 0.2 * (n % 2)), 1).at(x=0.2 * n) for n in range(-2, 3))
        return outlined(row.shaded(0))


_declare_flames("flames_low", 0.15, "orange", "egg")
_declare_flames("flames_high", 0.34, "orange", "lemon")
_declare_flames("flames_blue", 0.42, "guest_blue", "ice")


def _declare_thermometer(name: str, rim: str, green: float) -> None:
    @recipes.model(f"toast/{name}")
    def thermometer() -> Shape:
        """A dial on a stalk, tilted to face the camera. The finer one has the wider green."""
        case = cylinder(0.42, 0.14, rim, 20, 0.03).turned(x=90) + disc(0.33, "white").at(z=0.145)
        zones = ((70 + green, 200, "butter"), (70 - green, 70 + green, "moss"), (-20, 70 - green, "ketchup"))
        marks = join(plate([*arc(0.29, a, b, 3), *arc(0.16, b, a, 3)], colour) for a, b, colour in zones)
        needle = plate([(-0.035, 0), (0.035, 0), (0, 0.28)], "ink").turned(z=-20) + disc(0.05, "ink")
        dial = (case + marks.at(z=0.15) + needle.at(z=0.16)).turned(x=-35).at(y=0.95)
        return outlined(dial + cylinder(0.05, 0.7, "iron", 6) + cylinder(0.22, 0.08, rim, 10))


_declare_thermometer("thermometer", "iron", 25)
_declare_thermometer("thermometer_gold", "gold", 45)


@recipes.model("toast/vat")
def vat() -> Shape:
    """One well of the fryer. They stand side by side."""
    body = block(2.5, OIL_TOP - 0.02, 2.3, "cheddar", 0.08)
    path = [(x, OIL_TOP + 0.02, z) for x, z in oblong(2.24, 2.0, 0.22)]
    rim = tube([*path, path[0]], 0.1, "steel", 5)
    oil = patch(2.2, 1.96, OIL_TOP, "caramel", 0.2) + patch(1.95, 1.65, OIL_TOP + 0.004, "gold", 0.3).at(
        z=0.08
    )
    glints = join(
        laid(disc(size, "butter"), OIL_TOP + 0.016).at(x, 0, z)
        for x, z, size in ((-0.86, 0.6, 0.07), (-0.82, 0.38, 0.04), (0.86, -0.3, 0.06), (0.84, 0.66, 0.05))
    )
    back = block(2.5, 1.25, 0.24, "ketchup").at(z=-1.25) + mascot(0.5).at(0, 0.9, -1.12)
    stripes = panel(0.7, 0.08, "cream").at(0.75, 0.9, -1.12).paired()
    dials = _knob().at(-0.85, 0.23, 1.15) + disc(0.07, "ketchup").at(0.85, 0.23, 1.16)
    return outlined(shadow(2.5, 2.5, 0.1) + body + rim + oil + glints + back + stripes + dials)


@recipes.model("toast/basket")
def basket() -> Shape:
    """Its floor is the origin."""
    height = 0.42

    def hoop(width: float, depth: float, y: float, thickness: float) -> Shape:
        path = [(x, y, z) for x, z in oblong(width, depth, 0.14, 2)]
        return tube([*path, path[0]], thickness, "iron", 4)

    def wire(half: float) -> Shape:
        path = [(-half, height, 0.0), (0.1 - half, 0.0, 0.0), (half - 0.1, 0.0, 0.0), (half, height, 0.0)]
        return tube(path, 0.02, "steel", 3)

    across = join(wire(0.8).at(z=0.22 * n - 0.55) for n in range(6))
    along = join(wire(0.7).turned(y=90).at(x=0.22 * n) for n in range(-3, 4))
    neck = tube([(0, height, 0.7), (0, height + 0.2, 0.9), (0, height + 0.2, 1.1)], 0.04, "iron", 4)
    grip = box((0.24, 0.18, 0.62), "ketchup", 0.08).at(0, height + 0.2, 1.3)
    return cel(across + along + hoop(1.6, 1.4, height, 0.05) + hoop(1.5, 1.3, 0.2, 0.02) + neck + grip)


@recipes.model("toast/till")
def till() -> Part:
    """Its drawer slides towards +Z."""
    base = block(1.7, 0.42, 1.35, "ketchup", 0.08)
    slope = extrusion([(-0.6, 0), (0.55, 0), (0.55, 0.6), (0.25, 0.6), (-0.6, 0.14)], 1.45, "cheddar", 0.05)
    keys = join(
        cylinder(0.1, 0.07, "ketchup" if column == 3 else "cream", 8).at(0.3 * column - 0.45, 0, 0.27 * row)
        for row in range(3)
        for column in range(4)
    )
    hearts = join(disc(0.07, "gold").at(0.22 * n, 0.2, 0.125) for n in (-1, 0, 1))
    screen = block(1.1, 0.42, 0.22, "ketchup") + panel(0.9, 0.26, "slate", 0.05).at(0, 0.2, 0.115) + hearts
    top = slope.turned(y=90).at(y=0.4) + keys.turned(x=28).at(0, 0.93, -0.1) + screen.at(0, 1.0, -0.42)
    coins = join(laid(disc(0.12, "gold"), 0.27).at(0.3 * n, 0, 0.25) for n in (-1, 0, 1))
    drawer = block(1.4, 0.25, 1.0, "cream", 0.04) + patch(1.24, 0.84, 0.25, "dark") + coins
    pull = ellipsoid(0.07, "gold", 6, 4).at(0, 0.13, 0.52)
    body = outlined(shadow(1.7, 1.35, 0.1) + base + top)
    return Part("Till", body, children=[Part("Drawer", outlined(drawer + pull), (0, 0.07, 0.22))])


@recipes.model("toast/bell")
def bell() -> Shape:
    dome = lathe([(0.28, 0.07), (0.25, 0.22), (0.14, 0.33), (0, 0.35)], "gold", 18)
    button = cylinder(0.03, 0.45, "iron", 5) + torus(0.04, 0.035, "ketchup", 6, 4).at(y=0.45)
    return outlined(round_shadow(0.32) + cylinder(0.33, 0.08, "dark", 18) + dome + button)
