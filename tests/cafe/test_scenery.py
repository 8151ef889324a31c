"""The room's props are merged, and fade when they should."""


def test_still_props_stop_drawing_themselves_and_moving_ones_go_on(game):
    assert game.ask("read", "Furniture/Sofa/Mesh", "layers") == 0
    assert game.ask("read", "Furniture/Table1/Dirt/Pin", "layers") == 1


def test_a_wall_opens_when_the_camera_goes_behind_it_and_leaves_its_foot_and_shadow(game):
    game.drag((500, 300), (800, 300))
    assert not game.is_shown("LeftSide/MergedLook")
    assert game.is_shown("LeftSide/MergedShadow")
    assert game.is_shown("LeftWallFoot")
    assert game.is_shown("RightSide/MergedLook")


def test_the_shop_front_comes_back_when_the_cat_steps_outside(game):
    assert not game.is_shown("FrontSide/Sign")
    game.hold("S", 2)
    game.wait(1)
    assert game.texts("FrontSide/Sign") == ["스롤라인 카페"]


def test_the_menu_board_writes_long_names_smaller(launch):
    korean, english = (launch("--mode", "cafe", "--lang", language) for language in ("ko", "en"))
    assert (
        english.ask("read", "MenuBoard/Names", "scale")[0] < korean.ask("read", "MenuBoard/Names", "scale")[0]
    )
    assert "Lemon Yogurt Smoothie" in english.text("MenuBoard")
