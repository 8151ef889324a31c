"""The cleaning chain, in blues with yellow bristles."""

from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import cylinder, ellipsoid, extrusion, lathe, plate
from tools.assets.recipes.merge.items.posing import MOST, block, held_up, patch, rod, spot, star, stood
from tools.assets.registry import Recipes

recipes = Recipes()


@recipes.model("merge/items/sponge", MOST)
def sponge() -> Shape:
    body = block((0.8, 0.3, 0.5), "egg", radius=0.08) + block(
        (0.8, 0.14, 0.5), "guest_blue", (0, 0.19, 0), 0.05
    )
    bubbles = ellipsoid(0.13, "ice", 8, 5).at(0.22, 0.4) + ellipsoid(0.08, "ice", 8, 4).at(0.02, 0.52, -0.05)
    holes = join(
        spot(r, "caramel", 6).at(x, y, 0.255)
        for x, y, r in ((-0.2, 0, 0.05), (0.02, -0.03, 0.035), (0.2, 0.02, 0.045))
    )
    return stood(body + bubbles, holes, 0.7, -22)


@recipes.model("merge/items/scrub_brush", MOST)
def scrub_brush() -> Shape:
    back = block((0.9, 0.16, 0.36), "guest_blue", radius=0.07)
    grip = rod(
        [(-0.28, 0.04), (-0.24, 0.26), (-0.1, 0.33), (0.14, 0.33), (0.28, 0.24), (0.3, 0.04)], 0.06, "sky"
    )
    tuft = lathe([(0, -0.32), (0.12, -0.32), (0.07, 0)], "egg", 5)
    tufts = join(tuft.turned(z=5 * n).at(0.2 * n, 0, 0.08) for n in (-1.5, -0.5, 0.5, 1.5))
    return held_up(back + grip + tufts, Shape(), 0.78, -14)


@recipes.model("merge/items/spray", MOST)
def spray() -> Shape:
    bottle = lathe([(0, 0), (0.24, 0), (0.28, 0.08), (0.26, 0.36), (0.1, 0.58), (0.1, 0.7)], "guest_blue", 10)
    head = extrusion([(-0.2, 0.68), (0.3, 0.74), (0.3, 0.9), (-0.1, 0.94), (-0.24, 0.82)], 0.2, "white", 0.03)
    trigger = extrusion([(0.13, 0.74), (0.2, 0.6), (0.34, 0.5), (0.25, 0.76)], 0.08, "egg")
    nozzle = block((0.1, 0.13, 0.13), "egg", (0.35, 0.82, 0))
    drops = join(ellipsoid(0.05, "ice", 6, 3).at(x, y) for x, y in ((0.54, 0.93), (0.58, 0.78)))
    label = spot(0.14, "white", 10).at(0, 0.24, 0.285) + plate(star(0.11, 0.04, 4), "guest_blue").at(
        0, 0.24, 0.29
    )
    return stood(bottle + head + trigger + nozzle + drops, label, 0.84, pitch=18)


@recipes.model("merge/items/broom", MOST)
def broom() -> Shape:
    straw = [
        (-0.13, 0.46),
        (-0.25, 0.3),
        (-0.34, 0),
        (-0.18, 0.03),
        (-0.11, -0.03),
        (0, 0.02),
        (0.11, -0.03),
        (0.18, 0.03),
        (0.34, 0),
        (0.25, 0.3),
        (0.13, 0.46),
    ]
    head = extrusion(straw, 0.16, "egg", 0.03) + block((0.4, 0.13, 0.22), "guest_blue", (0, 0.44, 0), 0.04)
    handle = rod([(0, 0.45), (0, 1.1)], 0.05, "sky") + rod([(0, 1.04), (0, 1.2)], 0.068, "guest_blue")
    lines = join(patch(0.028, 0.24, "caramel").turned(z=n * 12).at(0.12 * n, 0.19, 0.085) for n in (-1, 0, 1))
    return held_up(head + handle, lines, 0.88, 42)


@recipes.model("merge/items/mop", MOST)
def mop() -> Shape:
    bucket = lathe([(0, 0), (0.24, 0), (0.31, 0.42), (0, 0.42)], "guest_blue", 10) + cylinder(
        0.34, 0.07, "sky", 10
    ).at(y=0.38)
    foam = ellipsoid((0.22, 0.11, 0.2), "white", 7, 4).at(0.03, 0.46) + ellipsoid(0.08, "ice", 6, 4).at(
        0.22, 0.72
    )
    strands = join(
        rod([(0, 0.34), (0.1 * n, 0.22), (0.14 * n, 0.02)], 0.068, "white", 4).at(z=0.08 - 0.06 * abs(n))
        for n in (-1.2, 0, 1.2)
    )
    pole = rod([(0, 0.3), (0, 1.1)], 0.045, "egg", 5) + block(
        (0.24, 0.12, 0.24), "guest_blue", (0, 0.36, 0.04)
    )
    return stood(bucket + foam + (strands + pole).turned(z=-14).at(-0.42, 0.02, 0.24), Shape(), 0.88)


@recipes.model("merge/items/vacuum", MOST)
def vacuum() -> Shape:
    body = ellipsoid((0.36, 0.29, 0.27), "guest_blue", 10, 6).at(0.2, 0.3)
    wheel = cylinder(0.17, 0.08, "navy", 10).turned(x=90).at(0.3, 0.15, 0.22)
    hose = rod([(0.16, 0.52), (0.14, 0.8), (0, 0.96), (-0.18, 0.95), (-0.3, 0.78)], 0.068, "white", 5)
    wand = rod([(-0.29, 0.8), (-0.4, 0.1)], 0.05, "cheddar", 5).at(z=0.04)
    foot = extrusion(
        [(-0.62, -0.04), (-0.14, -0.04), (-0.16, 0.08), (-0.39, 0.19), (-0.6, 0.08)], 0.2, "guest_blue"
    ).at(z=0.12)
    shine = extrusion(star(0.17, 0.06, 4), 0.03, "lemon").at(0.44, 0.82)
    marks = spot(0.09, "cheddar").at(0.3, 0.15, 0.305) + ellipsoid((0.14, 0.08, 0.08), "sky", 6, 3).at(
        0.08, 0.42, 0.19
    )
    return stood(body + wheel + hose + wand + foot + shine, marks, 0.92, pitch=18)
