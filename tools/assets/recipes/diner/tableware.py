"""What is carried about and put on the tables. Two dozen of each may be drawn, so they are frugal."""

from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import extrusion, lathe, plate, tube
from tools.assets.kit.trimmings import DOWN, dot, laid, oblong, panel
from tools.assets.registry import Recipes

recipes = Recipes()


def dish(radius: float, colour: str = "white") -> Shape:
    rim = lathe([(radius, 0.035), (radius * 0.78, 0.02)], "blue", 10).shaded(0.2)
    return rim + laid(dot(radius * 0.82, colour, 10), 0.022).shaded(0.2)


def burger() -> Shape:
    foot = lathe([(0.13, 0), (0.15, 0.05)], "toast", 7)
    patty = lathe([(0.165, 0.045), (0.16, 0.1)], "coffee", 7)
    cheese = laid(panel(0.29, 0.29, "cheddar"), 0.102).shaded(0.2)
    lettuce = lathe([(0.185, 0.105), (0.13, 0.14)], "lettuce", 7).turned(y=25)
    bun = lathe([(0.155, 0.13), (0.125, 0.215), (0, 0.255)], "toast", 7).shaded(0.0, 0.4)
    return foot + patty + cheese + lettuce + bun


def shake(colour: str, sides: int = 6) -> Shape:
    glass = lathe([(0.055, 0), (0.09, 0.24)], colour, sides).shaded(0.1, 0.4)
    cream = lathe([(0.1, 0.24), (0.06, 0.3), (0, 0.33)], "foam", sides).shaded(0.0, 0.3)
    return glass + cream + tube([(0.02, 0.28, 0), (0.07, 0.44, 0)], 0.016, "red", 3)


@recipes.model("diner/meal")
def meal() -> Shape:
    flag = plate([(0, 0.24), (0.012, 0.24), (0.012, 0.31), (0.11, 0.345), (0, 0.39)], "red")
    return dish(0.25) + (burger() + flag + flag.scaled(1, 1, -1)).at(y=0.02)


@recipes.model("diner/dishes")
def dishes() -> Shape:
    pile = join(
        (lathe([(0.15, 0), (0.25, 0.045)], "pebble", 8) + dish(0.25, "stone").at(y=0.01)).at(x, y, z)
        for x, y, z in ((0, 0, 0), (0.03, 0.07, -0.02), (-0.02, 0.14, 0.02))
    )
    smears = laid(dot(0.075, "ketchup", 5).at(-0.08, -0.05) + dot(0.05, "crust", 5).at(0.03, -0.1), 0.178)
    cup = lathe([(0.055, 0), (0.08, 0.15), (0.065, 0.15)], "steel", 6) + laid(dot(0.07, "coffee", 6), 0.13)
    return pile + smears + cup.turned(z=-14).at(0.05, 0.18, -0.04)


@recipes.model("diner/shake")
def one_shake() -> Shape:
    return shake("pink")


@recipes.model("diner/drinks")
def drinks() -> Shape:
    tray = lathe([(0.2, 0), (0.25, 0.03), (0, 0.025)], "steel", 10)
    return tray + shake("pink").at(-0.11, 0.025, 0.03) + shake("mint").at(0.11, 0.025, -0.03)


@recipes.model("diner/menu")
def menu() -> Shape:
    """Stands open before a reader who faces +Z."""
    cover = panel(0.22, 0.32, "berry") + panel(0.13, 0.08, "butter").at(0, 0.05, 0.004)
    lines = join(panel(0.13, 0.025, "rose").at(0, y, 0.004) for y in (-0.06, 0.01, 0.08))
    page = (panel(0.22, 0.32, "white") + lines).turned(y=180)
    return (cover + page).shaded(0.2).at(0.11, 0.16).turned(y=24).paired().turned(x=14)


@recipes.model("diner/cash")
def cash() -> Shape:
    note = panel(0.44, 0.24, "pine") + panel(0.39, 0.19, "lettuce").at(z=0.003)
    note = (note + dot(0.06, "pine", 6).at(z=0.006)).shaded(0.2)
    notes = join(laid(note, 0.012 * (n + 1)).turned(y=28 * n - 20) for n in range(3))
    coins = lathe([(0.09, 0), (0.09, 0.1), (0, 0.1)], "egg", 7).shaded(0.05, 0.6)
    return notes + coins.at(0.2, 0, -0.16) + coins.scaled(1, 0.5, 1).at(0.27, 0, 0.03)


@recipes.model("diner/ticket")
def ticket() -> Shape:
    """Hangs from the origin."""
    teeth = [(-0.18 + 0.06 * n, -0.5 + 0.04 * (n % 2)) for n in range(7)]
    paper = plate([(0.18, 0), (-0.18, 0), *teeth], "white").shaded(0.0)
    lines = join(panel(0.24, 0.035, "denim").at(0, y, 0.004) for y in (-0.2, -0.28, -0.36))
    clip = extrusion(oblong(0.2, 0.12), 0.04, "red").at(0, -0.03, 0.01).without(DOWN)
    return (paper + paper.scaled(1, 1, -1) + lines + clip).turned(x=-16)
