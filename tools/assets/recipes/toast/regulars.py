"""The toast shop's regulars. Each is a species of its own, with one thing to be known by."""

from dataclasses import replace

from tools.assets.kit.coat import Coat, oval, stroke
from tools.assets.kit.shape import join
from tools.assets.kit.solids import arc, ellipsoid, lathe, plate, tube
from tools.assets.kit.trimmings import panel, scalloped
from tools.assets.recipes.animals.bodies import bow, dome, short_tail, torso
from tools.assets.recipes.animals.faces import (
    add_cat_muzzle,
    add_cheeks,
    add_eyes,
    add_snout,
    add_whiskers,
    dot,
    hanging_ear,
    pointed_ear,
)
from tools.assets.recipes.animals.rig import EYE_LEVEL, HEAD_HEIGHT, Animal
from tools.assets.recipes.toast.regular_parts import (
    add_face,
    ball,
    buttons,
    customer,
    fanned,
    head,
    lens,
    limbed,
    neckband,
    round_ear,
    star,
)
from tools.assets.registry import Recipes

recipes = Recipes()


@customer(recipes)
def bori() -> Animal:
    """A golden pup in a postie's cap."""
    pup = limbed("fur_gold", "denim")
    add_face(pup, head("fur_gold", (0.39, 0.33, 0.32)))
    add_snout(pup, "fur_white")
    pup.add_ears(0.35, 0.2, hanging_ear("fur_rust", 0.44, 0.15).turned(y=-35, z=20))
    cap = dome(0.28, 0.22, "ketchup") + ball((0.23, 0.03, 0.16), "bacon").at(0, 0.02, 0.22)
    pup.add_to_head((cap + dot(0, 0, 0.045, 0.045, "egg").turned(x=-30).at(0, 0.13, 0.255)).at(y=0.26))
    body = torso("denim")
    body.patch([(-0.22, 0.24), (-0.15, 0.2), (0.17, 0.53), (0.1, 0.57)], "ketchup")
    pup.add("body", body.shape())
    pup.add("tail", short_tail("fur_gold"))
    return pup


@customer(recipes)
def dubu() -> Animal:
    """A rabbit as square as tofu, with one ear still asleep."""
    rabbit = limbed("fur_white", "sky")
    face = head("fur_white", (0.39, 0.31, 0.31), 3.8, 0.03)
    add_face(rabbit, face)
    add_cat_muzzle(rabbit, face)
    ear = Coat(ellipsoid((0.105, 0.26, 0.07), "fur_white", 8, 5))
    awake = (ear.shape() + ear.stamp(dot(0, 0, 0.048, 0.16, "cheek"))).at(y=0.19).turned(z=-6)
    bend = [(0, -0.03, 0), (0.02, 0.17, 0), (0.11, 0.28, 0.02), (0.24, 0.25, 0.05), (0.32, 0.14, 0.07)]
    rabbit.add_ears(0.17, 0.27, tube(bend, [0.065, 0.085, 0.09, 0.09, 0.05], "fur_white"), awake)
    rabbit.add(
        "body", torso("sky").shape() + neckband("egg") + ball((0.06, 0.12, 0.04), "egg").at(0.1, 0.4, 0.24)
    )
    return rabbit


@customer(recipes)
def kongi() -> Animal:
    """A frog with a bean sprout."""
    frog = limbed("lettuce", "white")
    face = head("lettuce", (0.45, 0.27, 0.33), 2.4)
    frog.add_to_head(face.shape())
    add_cheeks(frog, face)
    # The eyes are drawn at the usual level, and then moved up with their bumps.
    bumps = Coat(ellipsoid((0.15, 0.16, 0.13), "lettuce", 10, 5).at(0.23, EYE_LEVEL).paired())
    for side in (-0.23, 0.23):
        bumps.patch(oval(side, EYE_LEVEL, 0.1, 0.11), "white")
    peepers = Animal()
    peepers.add_to_head(bumps.shape())
    add_eyes(peepers, bumps, 0.23, 0.95, is_gentle=True)
    for bone, shape in peepers.shapes.items():
        frog.add(bone, shape.at(0, 0.24, 0.16))
    frog.bones["eyes"] = replace(frog.bones["eyes"], at=(0, HEAD_HEIGHT + EYE_LEVEL + 0.24, 0))
    frog.add_to_head(face.stamp(plate(stroke(arc(0.2, 220, 320, 6), 0.022), "eye").at(0, 0.14)), "smile")
    frog.add_to_head(face.stamp(plate(stroke(arc(0.16, 50, 130, 4), 0.022), "eye").at(0, -0.2)), "frown")
    frog.add_to_head(face.stamp(dot(0, -0.095, 0.075, 0.05, "berry")), "mouth")
    leaves = ball((0.1, 0.05, 0.04), "moss", 5).at(0.09).turned(z=30).paired().at(y=0.47)
    frog.add_to_head(tube([(0, 0.25, 0), (0, 0.47, 0)], 0.018, "moss", 4) + leaves)
    frog.add(
        "body",
        torso("white", [(0.28, "ketchup"), (0.35, "white"), (0.42, "ketchup"), (0.49, "white")]).shape(),
    )
    return frog


@customer(recipes)
def hodu() -> Animal:
    """A squirrel in an acorn's cup, with a tail as tall as itself."""
    squirrel = limbed("fur_rust", "moss")
    face = head("fur_rust", (0.41, 0.32, 0.32), 2.5, 0.2)
    face.patch(oval(0, -0.25, 0.4, 0.19, 8), "fur_cream")
    add_face(squirrel, face)
    add_cat_muzzle(squirrel, face, "eye", "eye")
    squirrel.add_to_head(face.stamp(panel(0.06, 0.06, "white").at(0, -0.16, 0.004)), "smile")
    squirrel.add_ears(0.25, 0.22, pointed_ear("fur_rust", "fur_cream", 0.11, 0.29).turned(z=-20))
    stalk = tube([(0, 0.14, 0), (0.03, 0.25, 0)], 0.022, "walnut", 4)
    squirrel.add_to_head((dome(0.21, 0.17, "walnut") + stalk).at(0, 0.27, 0.04))
    squirrel.add("body", torso("moss").shape() + neckband("cream"))
    plume = [(0, 0.23, -0.18), (0.2, 0.3, -0.38), (0.4, 0.55, -0.42), (0.47, 0.82, -0.42), (0.63, 0.9, -0.42)]
    squirrel.add("body", tube(plume, [0.06, 0.14, 0.19, 0.17, 0.08], "fur_ginger", 7))
    return squirrel


@customer(recipes)
def maru() -> Animal:
    """A bear in a hard hat and a bright vest."""
    bear = limbed("fur_brown", "white")
    add_face(bear, head("fur_brown", (0.44, 0.33, 0.33)))
    add_snout(bear, "fur_cream", (0.16, 0.115, 0.11))
    bear.add_ears(0.37, 0.23, round_ear("fur_brown", "fur_cream", 0.13))
    brim = lathe([(0.28, -0.03), (0.35, -0.01), (0.29, 0.03)], "egg", 10).at(z=0.02)
    ridge = ball((0.055, 0.2, 0.29), "cheddar", 6).at(y=0.08)
    bear.add_to_head((dome(0.3, 0.25, "egg") + brim + ridge).at(y=0.26))
    bear.add("body", torso("orange", [(0.35, "lemon"), (0.42, "orange")], 1.15).shape())
    return bear


@customer(recipes)
def nabi() -> Animal:
    """A grey cat with a butterfly for a bow."""
    cat = limbed("fur_white", "pink")
    face = head("fur_smoke")
    face.patch([(0, 0.12), (-0.24, -0.22), (-0.2, -0.36), (0.2, -0.36), (0.24, -0.22)], "fur_white")
    add_face(cat, face, size=1.15)
    add_cat_muzzle(cat, face)
    add_whiskers(cat, face, "white")
    cat.add_ears(0.25, 0.24, pointed_ear("fur_smoke").turned(z=-18))
    wings = ball((0.11, 0.08, 0.03), "pink", 6).at(0.1).turned(z=30)
    wings += ball((0.075, 0.055, 0.03), "rose", 5).at(0.07).turned(z=-35)
    butterfly = wings.paired() + ball((0.025, 0.075, 0.04), "egg", 4)
    cat.add_to_head(butterfly.turned(x=-30, z=-18).at(0.17, 0.29, 0.24))
    tutu = lathe([(0.2, 0.2), (0.38, 0.25), (0.22, 0.33)], "blush", 10)
    cat.add("body", torso("pink", girth=0.92).shape() + tutu)
    cat.add("tail", short_tail("fur_smoke"))
    return cat


@customer(recipes)
def gamja() -> Animal:
    """A capybara, fresh from the bath, with a tangerine on top."""
    capybara = limbed("fur_sable", "seafoam")
    add_face(capybara, head("fur_sable", (0.39, 0.34, 0.34), 3.3, 0.14), 0.235, 0.75)
    muzzle = Coat(ellipsoid((0.17, 0.19, 0.17), "fur_brown", 10, 6).at(0, -0.09, 0.27))
    capybara.add_to_head(muzzle.shape() + muzzle.stamp(dot(0.055, 0, 0.018, 0.028, "eye", 6).paired()))
    add_cat_muzzle(capybara, muzzle, "fur_cocoa", "eye")
    capybara.add_ears(0.3, 0.3, round_ear("fur_cocoa", "fur_brown", 0.08, 6))
    leaf = ball((0.07, 0.02, 0.04), "moss", 4).turned(z=25).at(0.06, 0.14)
    capybara.add_to_head((ellipsoid((0.15, 0.125, 0.15), "orange", 9, 5) + leaf).at(0, 0.44, 0.05))
    capybara.add("body", torso("seafoam", girth=1.15).shape() + neckband("white").scaled(1.1, 1, 1.1))
    return capybara


@customer(recipes)
def miso() -> Animal:
    """A koala in a florist's apron."""
    koala = limbed("fur_grey", "cream")
    face = head("fur_grey", (0.4, 0.32, 0.32), 2.5)
    add_face(koala, face, 0.2, 0.95)
    koala.add_to_head(ball((0.075, 0.1, 0.06), "fur_black", 8).at(0, -0.03, 0.32))
    add_cat_muzzle(koala, face, "fur_black", "eye")
    koala.add_ears(0.3, 0.15, round_ear("fur_grey", "fur_white", 0.2, 10).at(0.1, 0.05))
    flower = plate(scalloped(0.13, 5, 0.06), "pink") + dot(0, 0, 0.04, 0.04, "egg").at(z=0.005)
    leaf = ball((0.1, 0.05, 0.02), "moss", 5).at(-0.15, 0, -0.03)
    koala.add_to_head((flower + leaf).turned(x=-35).at(0.12, 0.3, 0.23))
    body = torso("cream")
    body.patch([(-0.19, 0.16), (0.19, 0.16), (0.11, 0.52), (-0.11, 0.52)], "moss")
    koala.add("body", body.shape())
    return koala


@customer(recipes)
def haru() -> Animal:
    """A hedgehog in spectacles, with a toadstool among the spines."""
    hedgehog = limbed("fur_cream", "mustard")
    face = head("fur_cream", (0.38, 0.31, 0.32), 2.5)
    add_face(hedgehog, face, 0.175, 0.95)
    add_cat_muzzle(hedgehog, face, "eye", "eye")
    spine = lathe([(0.14, 0.26), (0, 0.54)], "fur_cocoa", 5).scaled(1.08, 0.95, 1)
    spines = fanned(spine, 9, 108) + fanned(spine, 6, 85).turned(x=-42) + fanned(spine, 3, 45).turned(x=-88)
    fringe = fanned(spine, 3, 26).scaled(0.84).turned(x=32)
    hedgehog.add_to_head(spines + fringe + ball((0.4, 0.33, 0.28), "fur_cocoa").at(0, 0.03, -0.13))
    hedgehog.add_to_head(lens("dark").paired() + panel(0.12, 0.022, "dark").at(z=0.365))
    cap = Coat(dome(0.14, 0.11, "red", 8))
    spots = join(cap.stamp(dot(x, 0.05, 0.022, 0.018, "white", 5)) for x in (-0.055, 0.04))
    toadstool = cap.shape() + spots + lathe([(0.05, -0.14), (0.04, 0)], "white", 5)
    hedgehog.add_to_head(toadstool.turned(z=-28).at(0.27, 0.4, 0.17))
    body = torso("mustard")
    hedgehog.add("body", body.shape() + buttons(body, "dark"))
    return hedgehog


@customer(recipes)
def byeol() -> Animal:
    """A raccoon in a nightcap with a star at its tip."""
    raccoon = limbed("fur_black", "navy")
    face = head("fur_grey", (0.43, 0.32, 0.32), 2.6, 0.16)
    for side in (-1, 1):
        face.patch(oval(side * 0.22, -0.03, 0.18, 0.115, 8, -side * 18), "iron")
    raccoon.add_to_head(face.stamp(dot(0.185, EYE_LEVEL, 0.076, 0.088, "white", 10).at(z=-0.002).paired()))
    add_face(raccoon, face, size=0.95)
    add_snout(raccoon, "fur_white", (0.125, 0.095, 0.11))
    raccoon.add_ears(0.3, 0.2, pointed_ear("fur_smoke", "fur_white", 0.13, 0.2).turned(z=-32))
    droop = [(0, 0.27, 0), (0.02, 0.42, 0), (0.13, 0.54, 0), (0.3, 0.53, 0.04)]
    cuff = lathe([(0.25, 0.23), (0.27, 0.29), (0.21, 0.34)], "sky", 9)
    raccoon.add_to_head(
        tube(droop, [0.23, 0.17, 0.1, 0.03], "navy", 7) + cuff + star(0.11, "egg").at(0.36, 0.49, 0.1)
    )
    body = torso("navy")
    raccoon.add("body", body.shape() + buttons(body, "egg"))
    raccoon.add("tail", short_tail("fur_smoke"))
    return raccoon


@customer(recipes)
def danchu() -> Animal:
    """A fox in a waistcoat, with a great button for a hat."""
    fox = limbed("fur_cocoa", "white")
    face = head("fur_ginger", (0.42, 0.31, 0.32), 2.4, 0.24)
    for side in (-1, 1):
        face.patch(oval(side * 0.24, -0.22, 0.27, 0.16, 8, side * 14), "fur_white")
    add_face(fox, face)
    add_snout(fox, "fur_white", (0.11, 0.09, 0.17))
    fox.add_to_head(lathe([(0.11, 0), (0, 0.2)], "fur_white", 5).turned(z=-102).at(0.36, -0.1, 0.03).paired())
    fox.add_ears(0.24, 0.21, pointed_ear("fur_ginger", "fur_cocoa", 0.16, 0.36).turned(z=-18))
    button = lathe([(0.11, -0.04), (0.14, 0), (0.11, 0.035), (0, 0.035)], "teal", 10).turned(x=90)
    thread = panel(0.13, 0.025, "white").turned(z=45).paired().at(z=0.04)
    fox.add_to_head((button + thread).turned(x=-38).at(0.03, 0.3, 0.19))
    body = torso("teal")
    body.patch([(0, 0.3), (0.14, 0.6), (-0.14, 0.6)], "white")
    fox.add("body", body.shape() + bow("ketchup", 0.11).at(0, 0.49, 0.22))
    fox.add(
        "tail",
        tube([(0, 0.23, -0.17), (0.15, 0.28, -0.4), (0.34, 0.48, -0.46)], [0.05, 0.14, 0.06], "fur_ginger"),
    )
    return fox


@customer(recipes)
def moka() -> Animal:
    """An otter in a sailor's suit."""
    otter = limbed("walnut", "white")
    face = head("fur_brown", (0.44, 0.3, 0.33), 2.4)
    face.patch(oval(0, -0.22, 0.42, 0.18, 10), "fur_cream")
    add_face(otter, face, 0.2)
    add_cat_muzzle(otter, face, "eye", "eye")
    add_whiskers(otter, face, "fur_cocoa")
    otter.add_to_head(ball((0.065, 0.042, 0.04), "eye", 6).at(0, -0.055, 0.33))
    otter.add_ears(0.41, 0.1, round_ear("fur_brown", "fur_cocoa", 0.08, 6))
    band = lathe([(0.21, 0), (0.23, 0.08)], "denim", 10)
    top = lathe([(0.23, 0.08), (0.28, 0.14), (0.24, 0.19), (0, 0.22)], "white", 10)
    otter.add_to_head((band + top + ball(0.05, "ketchup", 5).at(y=0.24)).turned(z=9).at(-0.03, 0.24))
    otter.add("body", torso("white").shape() + neckband("denim") + bow("ketchup", 0.1).at(0, 0.45, 0.25))
    otter.add("tail", short_tail("walnut"))
    return otter
