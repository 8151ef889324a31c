"""Potted plants, hedges and trees."""

from tools.assets.kit.greenery import blossoms, flower, leaf, pot, puff
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import box, lathe, tube
from tools.assets.kit.trimmings import DOWN, bead, contact_shadow
from tools.assets.registry import Recipes

TREES = {"green": ("leaf", "lime"), "blossom": ("blossom", "blush")}

recipes = Recipes()


@recipes.model("town/planter")
def planter() -> Shape:
    """Broad leaves on long stalks."""
    fronds = Shape()
    for n in range(9):
        height, reach = 0.72 + 0.095 * n, 0.2 - 0.018 * n
        stalk = tube([(0, 0.45, 0.03), (0, height, reach)], 0.016, "moss", 3)
        blade = leaf(0.58, 0.44, ("moss", "leaf", "leaf")[n % 3]).turned(x=-8 - 5 * n).at(0, height, reach)
        fronds += (stalk + blade).turned(y=137.5 * n)
    return pot(0.38, 0.55, "terracotta") + fronds + contact_shadow(0.8)


@recipes.model("town/lemon_tree")
def lemon_tree() -> Shape:
    trunk = lathe([(0.05, 0.45), (0.035, 1.1)], "walnut", 5)
    crown = puff(0.46, "leaf", 9, 6).at(y=1.35) + puff(0.26, "lime", 7, 4).at(0.2, 1.62, 0.1)
    lemons = join(
        bead(0.07, "lemon").at(z=0.44).turned(x=12 - 22 * (n % 3), y=n * 58).at(y=1.35) for n in range(6)
    )
    return pot(0.34, 0.5, "sky") + trunk + crown + lemons + contact_shadow(0.75)


@recipes.model("town/flower_box")
def flower_box() -> Shape:
    trough = box((1.7, 0.4, 0.52), "white", 0.04).at(y=0.2).without(DOWN).shaded(0.25, 0.55)
    colours = (("pink", "white"), ("butter", "coral"), ("lavender", "pink"))
    bushes = join(
        (puff(0.33, "leaf", 7, 4) + blossoms(0.31, 4, colours[n], 0.1, n)).at(n * 0.52 - 0.52, 0.47)
        for n in range(3)
    )
    return trough + bushes + contact_shadow(1.35, 0.65)


def _bed(radius: float) -> Shape:
    """A darker mound, which seats a plant without the draw call that a see-through shadow costs."""
    return lathe([(radius, 0), (radius * 0.8, 0.07), (0, 0.1)], "leaf", 10).shaded(0.7, 0.3)


@recipes.model("town/daisies")
def daisies() -> Shape:
    tuft = leaf(0.32, 0.14, "moss").turned(x=-45).ring(3)
    spots = ((0, 0, "white"), (0.55, 0.35, "butter"), (-0.4, 0.6, "pink"))
    return join((tuft + flower(0.15, colour).at(y=0.17)).at(x, 0, z) for x, z, colour in spots)


@recipes.model("town/hedge")
def hedge() -> Shape:
    sizes = ((-0.8, 0.55, "leaf"), (0, 0.72, "moss"), (0.85, 0.5, "lime"))
    return join(puff(size, colour, 9, 5).at(x, size * 0.55) for x, size, colour in sizes) + _bed(1).scaled(
        1.6, 1, 0.9
    )


def _declare_tree(name: str, deep: str, pale: str) -> None:
    @recipes.model(f"town/tree_{name}")
    def tree() -> Shape:
        trunk = lathe([(0.28, 0), (0.16, 0.3), (0.13, 2.2)], "wood", 6)
        crown = puff(1.2, deep, 10, 6).at(y=2.9)
        tufts = ((0.85, 2.45, 0.35, deep), (-0.8, 2.55, -0.2, deep), (-0.2, 3.55, 0.4, pale))
        crown += join(puff(0.78, colour, 8, 5).at(x, y, z) for x, y, z, colour in tufts)
        return trunk + crown + _bed(0.55)


for tree_name, tree_colours in TREES.items():
    _declare_tree(tree_name, *tree_colours)
