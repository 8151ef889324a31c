"""What the game says of its controls, and changing them in the settings."""

from scripts.common.input.key_map import BINDABLE
from tests.input import gamepad

TOPICS = ["MOVE", "CAMERA", "ACT"]


def add_hints(game):
    for topic in TOPICS:
        game.ask("add_hint", topic)


def hints(game):
    return [game.text(f"Extra{topic}") for topic in TOPICS]


def open_keys(game):
    game.press("P")
    game.click_control("PauseCard/OpenSettings")
    game.wait(0.5)
    game.click_control("SettingsCard/ControlsTab")


def listen(game, row):
    game.ask("give_focus", f"{row}Row/Key")
    game.press("Enter")
    assert "새 키를 눌러 주세요. 취소하려면 Esc를 누르세요." in game.texts(f"{row}Row")


def rebind(game, row, key):
    listen(game, row)
    game.press(key)


def walked(game, key):
    z = game.position()[2]
    game.hold(key, 0.25)
    game.wait(0.3)
    return round(game.position()[2] - z)


def test_hints_follow_the_device_and_the_language(game):
    add_hints(game)
    game.press("Shift")
    by_keys = [
        "이동: WASD · 방향키 · 바닥 클릭",
        "회전: 드래그, IJKL · 확대: 휠, U/O",
        "상호작용: E · 점프: Space",
    ]
    assert hints(game) == by_keys
    game.ask("pad_axis", gamepad.RIGHT_X, 0.15)
    assert hints(game) == by_keys, "a drifting stick is not the player"
    gamepad.press(game, gamepad.X)
    assert hints(game)[1:] == ["회전: 오른쪽 스틱 · 확대: LB/RB", "상호작용: A · 점프: X"]
    game.ask("change_setting", "language", "en")
    assert hints(game)[2] == "Interact: A · Jump: X"
    game.click((640, 400), "touch")
    game.press("VolumeUp")
    assert hints(game)[1] == "Look: drag · Zoom: pinch"
    game.click((640, 400))
    assert hints(game)[2] == "Interact: E · Jump: Space"


def test_keys_are_rebound_swapped_kept_and_reset(launch):
    game = launch("--mode", "cafe")
    add_hints(game)
    open_keys(game)
    for cancel in (lambda: game.press("Escape"), lambda: gamepad.press(game, gamepad.B)):
        listen(game, "Jump")
        cancel()
        assert game.texts("JumpRow") == ["점프", "Space"]
    rebind(game, "Jump", "VolumeMute")
    game.press("Meta")
    assert "쓸 수 없는 키예요. 다른 키를 눌러 주세요." in game.texts("JumpRow")
    game.press("E")
    assert game.texts("JumpRow") == ["점프", "키를 맞바꿨어요. 상호작용: Space", "E"]
    rebind(game, "ZoomIn", "Down")
    assert game.ask("focus_ring") == ["Key", True] and game.texts("ZoomInRow") == ["확대", "↓"]
    listen(game, "MoveForward")
    game.hold("T", 0.05, types="ㅅ")
    rebound = ["이동: TASD · 바닥 클릭", "회전: 드래그, IJKL · 확대: 휠, U/↓", "상호작용: Space · 점프: E"]
    assert hints(game) == rebound
    game.press("Escape")
    game.press("Escape")
    assert [walked(game, key) for key in ("W", "Down", "T", "S", "Up")] == [0, 0, -1, 1, -1]
    assert game.close() == ""

    game = launch("--mode", "cafe")
    game.hold("E", 0.15)
    assert game.position()[1] > 0.4
    open_keys(game)
    game.ask("give_focus", "ResetKeys")
    game.press("Enter")
    game.press("Escape")
    game.press("Escape")
    assert [walked(game, key) for key in ("T", "W", "Down")] == [0, -1, 1]


def test_bad_keys_in_the_settings_are_ignored(game):
    add_hints(game)
    game.press("Shift")
    game.ask(
        "change_setting", "keys", {"interact": 0x400001, "ui_accept": 70, "fly": 71, "jump": 72, "zoom_in": 7}
    )
    assert hints(game)[1:] == ["회전: 드래그, IJKL · 확대: 휠, U/O", "상호작용: E · 점프: H"]
    edges = [game.ask("name_of_key", key) for run in BINDABLE for key in run]
    assert edges[-6:] == ["Tab", "Ctrl", "Alt", "F35", "Kp Multiply", "Kp 9"]
