"""An artist's jobs, done one on top of another in the real editor, and the game that comes of them."""

import contextlib
import types

import pytest

from tests.artists.studio import ROOM, copy_of_the_game, without_reimport_noise
from tests.game.fixtures import NO_VSYNC
from tests.game.remote import Game

MOVE_THE_FURNITURE = """
    change(at("Furniture/Tables/Table1"), "position", Vector3(-4.0, 0, -0.6))
    change(at("Furniture/Tables/Table1"), "rotation_degrees", Vector3(0, 40, 0))
    change(at("%Bar"), "position", Vector3(1.5, 0, -3.6))
    add("res://scenes/props/table.tscn", at("Furniture/Tables"), Vector3(-3.2, 0, 3.2)).name = "Table4"
    add("res://scenes/props/planter.tscn", at("Furniture"), Vector3(1.75, 0, 1.2)).name = "InTheAisle"
    change(at("Light/PinkGlow"), "light_color", Color.CYAN)
    await pause()
    save()
    return {mistakes = mistakes(), number = at("Furniture/Tables/Table4/Number").text}
"""
SWAP_A_MODEL_AND_RECOLOUR = """
    export_ball("res://assets/models/town/planter.glb", 12, [Color.GREEN, Color.RED])
    var palette := ProjectSettings.globalize_path("res://assets/textures/palette.png")
    var picture := Image.load_from_file(palette)
    for y in picture.get_height():
        for x in picture.get_width():
            var colour := picture.get_pixel(x, y)
            picture.set_pixel(x, y, Color(colour.b, colour.g, colour.r, colour.a))
    picture.save_png(palette)
    await pick_up_changes()
"""
RESTYLE_THE_THEME = """
    var theme: Theme = load("res://assets/theme.tres")
    for kind in ["PanelContainer", "Chip"]:
        change(theme.get_stylebox("panel", kind), "modulate_color", Color.YELLOW)
    ResourceSaver.save(theme)
"""
ADD_A_DRINK = """
    var tea: Resource = PyDrink.new()
    tea.id = "green_tea"
    tea.price = 3900
    tea.look = load("res://scenes/props/cake.tscn")
    tea.icon = load("res://assets/icons/leaf.tres")
    ResourceSaver.save(tea, "res://assets/cafe/drinks/green_tea.tres")
    var plan: Resource = load("res://assets/cafe/shift_plan.tres")
    var menu: Array = plan.drinks.duplicate()
    menu.append(load("res://assets/cafe/drinks/green_tea.tres"))
    change(plan, "drinks", menu)
    ResourceSaver.save(plan)
    return await signs(1)
"""
ADD_A_LOOK = """
    EditorInterface.open_scene_from_path("res://scenes/characters/animal.tscn", true)
    await frames()
    add("res://assets/models/characters/poodle_dog.glb", scene).name = "Model"
    change(scene, "name_key", "GUEST_LAMB")
    EditorInterface.save_scene_as("res://scenes/characters/lamb.tscn", false)
    await open("res://scenes/cafe/customer.tscn")
    var looks: Array = scene.dog_looks.duplicate()
    looks.insert(3, load("res://scenes/characters/lamb.tscn"))
    change(scene, "dog_looks", looks)
    save()
    return await signs(1)
"""
ROWS = "DRINK_GREEN_TEA,녹차,Green Tea,Drink\nGUEST_LAMB,양 손님,lamb,A customer\n"
SPOTS = {"lower": (1.75, 0.45, 1.7), "upper": (1.75, 1.5, 1.2), "floor": (-1.5, 0, 1.5)}
HURRY = 32
WATCHED = ("Hud/Tickets", "Crowd", "Player", "DripTray")


@pytest.fixture(scope="module")
def open_editor(engine, built_project, display, tmp_path_factory):
    """Not the shared one, as these changes stay."""
    with copy_of_the_game(engine, tmp_path_factory.mktemp("jobs")).editor(display, ROOM) as editor:
        yield editor


@pytest.fixture(scope="module")
def jobs(open_editor):
    """What the editor showed along the way."""
    editor, seen = open_editor, types.SimpleNamespace()
    seen.room = editor.do(MOVE_THE_FURNITURE)
    editor.do(SWAP_A_MODEL_AND_RECOLOUR)
    editor.do(RESTYLE_THE_THEME)
    seen.nameless_drink = editor.do(ADD_A_DRINK)
    seen.nameless_look = editor.do(ADD_A_LOOK)
    editor.project.write("locale/cafe.csv", editor.project.read("locale/cafe.csv") + ROWS)
    seen.named_look = editor.do("await pick_up_changes()\nreturn await signs(0)")
    seen.named_drink = editor.do('await open("res://scenes/cafe/room.tscn")\nreturn await signs(0)')
    seen.board = editor.do('return at("%MenuBoard/Names").text')
    seen.errors = without_reimport_noise(editor.errors())
    return seen


@contextlib.contextmanager
def running(project, folder, *options, **how):
    # The first customer of this seed has the new look, wants the new drink and takes the new table.
    game = Game(project.engine, project.root, folder, ["--seed", "3", *options], [], **how)
    try:
        game.ask("frames", 10)
        yield game
    finally:
        errors = game.close()
    assert NO_VSYNC.sub("", errors) == ""


@pytest.fixture(scope="module")
def colours(jobs, open_editor, display, tmp_path_factory):
    """The colours that the game draws at some spots of the room, and all over the screen."""
    options = ["--mode", "cafe", "--size", "1100x620"]
    with running(
        open_editor.project, tmp_path_factory.mktemp("frame"), *options, rate=10, display=display
    ) as game:
        points = [game.ask("on_screen", *spot) for spot in SPOTS.values()]
        _, _, width, height = game.ask("boxes", "Cafe", "Hud")[0]
        points += [[int(width * x / 16), int(height * y / 16)] for x in range(1, 16) for y in range(1, 16)]
        drawn = game.ask("colours_at", points)
    return {**dict(zip(SPOTS, drawn, strict=False)), "all over": drawn}


@pytest.fixture(scope="module")
def shift(jobs, open_editor, tmp_path_factory):
    """What the game showed while the bot played."""
    seen = types.SimpleNamespace()
    # A headless bot hurries. This leaves ten frames to each second of the game.
    rate = 10 * HURRY
    with running(open_editor.project, tmp_path_factory.mktemp("shift"), "--autoplay", rate=rate) as game:
        seen.places = {name: game.position(name) for name in ("Table1", "Bar", "InTheAisle")}
        seen.glow = game.ask("read", "PinkGlow", "light_color:r")
        seen.board = game.texts("MenuBoard")
        seen.texts, seen.files = ({place: set() for place in WATCHED} for _ in range(2))
        while len(game.events("delivered")) < 2 and not game.events("ended"):
            game.ask("frames", 4)
            for place in WATCHED:
                seen.texts[place].update(game.texts(place))
                seen.files[place].update(game.ask("files_on_show", place))
        game.let_run()
        seen.events = game.events
    return seen


def test_the_editor_has_no_complaint_about_any_job(jobs):
    assert not jobs.errors, "\n".join(jobs.errors)
    assert jobs.room["mistakes"] == []


def test_the_bot_still_wins_and_nobody_walks_out(shift):
    assert [event["outcome"] for event in shift.events("ended")] == ["won"]
    assert shift.events("left") == []


def test_the_furniture_stands_where_it_was_put(shift):
    assert shift.places["Table1"] == pytest.approx([-4.0, 0, -0.6])
    assert shift.places["Bar"] == pytest.approx([1.5, 0, -3.6])
    assert shift.places["InTheAisle"] == pytest.approx([1.75, 0, 1.2])


def test_a_fourth_table_is_numbered_and_served(jobs, shift):
    at_the_fourth = {event["customer"] for event in shift.events("arrived") if event["seat"] == 3}

    assert jobs.room["number"] == "4"
    assert at_the_fourth & {event["customer"] for event in shift.events("delivered")}


def test_no_navigation_mesh_is_saved_to_go_stale(jobs, open_editor):
    saved = open_editor.project.read("scenes/cafe/room.tscn")

    assert "InTheAisle" in saved and "polygons" not in saved


def test_a_swapped_model_is_drawn_in_its_own_materials(colours):
    (red, green, blue), upper = colours["lower"], colours["upper"]

    assert green > 0.5 > max(red, blue)
    assert upper[0] > 0.5 > max(upper[1:])


def test_a_recoloured_atlas_turns_the_wooden_floor_blue(colours):
    red, _, blue = colours["floor"]

    assert blue > red + 0.1


def test_a_changed_light_reaches_the_game_and_the_scenes_that_borrow_it(shift, editor):
    borrowed = editor.do("""
        await open("res://scenes/characters/barista_cat.tscn")
        await pause()
        return scene.get_parent().find_child("PinkGlow", true, false).light_color.to_html()
    """)

    assert (shift.glow, borrowed) == (0, "00ffffff")


def test_a_restyled_theme_is_drawn(colours):
    yellow = [blue for red, green, blue in colours["all over"] if min(red, green) > 0.8 and blue < 0.1]

    assert len(yellow) >= 5


def test_a_drink_or_a_look_warns_until_it_has_its_row(jobs):
    assert "Add the row DRINK_GREEN_TEA to locale/cafe.csv" in jobs.nameless_drink["MenuBoard"]
    assert "lamb.tscn" in jobs.nameless_look["Customer"] and "GUEST_LAMB" in jobs.nameless_look["Customer"]
    assert (jobs.named_drink, jobs.named_look) == ({}, {})


def test_a_new_drink_is_on_the_board_the_ticket_the_bubble_and_the_tray(jobs, shift):
    assert jobs.board.endswith("녹차")
    assert shift.board[1].endswith("녹차") and shift.board[2].endswith("₩3,900")
    for place in ("Hud/Tickets", "Crowd"):
        assert any("녹차" in text for text in shift.texts[place])
        assert "res://assets/icons/leaf.tres" in shift.files[place]
    for place in ("DripTray", "Player", "Crowd"):
        assert "res://scenes/props/cake.tscn" in shift.files[place]
    assert 3900 in [event["price"] for event in shift.events("delivered")]


def test_a_new_look_comes_in_under_its_own_name(shift):
    assert "res://scenes/characters/lamb.tscn" in shift.files["Crowd"]
    assert any("양 손님" in text for text in shift.texts["Hud/Tickets"])
