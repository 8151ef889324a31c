"""The title's buttons and lettering, and the inspection that every screen must pass."""

TAGLINE = "동물 직원들과 함께 마을 최고의 카페를 만들어 보세요!"

DAMAGE = [
    ("small_target", "OpenSettings", "scale", "Vector2(0.7, 0.7)"),
    ("small_text", "Tagline", "theme_override_font_sizes/font_size", "11"),
    ("overlap", "Tagline", "position", "Vector2(0, 20)"),
    ("clipped", "Start", "position", "Vector2(900, 0)"),
    ("clipped", "Orders/Detail", "max_lines_visible", "1"),
    ("off_screen", "Card", "position", "Vector2(0, 400)"),
    ("broken_word", "Orders/Detail", "text", '"Supercalifragilisticexpialidocious"'),
    ("missing_glyph", "Tagline", "text", '"ก"'),
]


def test_the_inspection_finds_each_kind_of_damage_and_names_the_node(launch):
    game = launch()
    for kind, path, field, value in DAMAGE:
        assert game.ask("layout_faults", "Title") == []
        old = game.ask("tamper", f"Title/{path}", field, value)
        if field not in ("position", "scale"):
            game.wait(0.1)
        named = [fault["path"] for fault in game.ask("layout_faults", "Title") if fault["kind"] == kind]
        assert any(name.endswith("/" + path.split("/")[-1]) for name in named), (kind, path, named)
        game.ask("tamper", f"Title/{path}", field, old)
        game.wait(0.1)

    # Until the game next looks at its screen, a card near the edge is under a notch, or in a round corner.
    game.ask("tamper", "Title/Card", "global_position", "Vector2(20, 20)")
    for insets, radius, is_hidden in ([0] * 4, 0, False), ([90, 0, 0, 0], 0, True), ([0] * 4, 120, True):
        game.ask("use_glass", 1, insets, radius)
        kinds = [fault["kind"] for fault in game.ask("layout_faults", "Title")]
        assert ("off_screen" in kinds) == is_hidden, (insets, radius)


def test_other_shops_get_a_quiet_row_under_the_card(launch):
    game = launch()
    assert game.texts("Title/Shops") == ["러시 다이너", "치즈 토스트 가게", "낡은 식당 되살리기"]
    assert game.ask("read", "Shops/Merge", "theme_type_variation") == "QuietButton"
    assert game.ask("boxes", "Title", "Shops")[0][1] > game.ask("boxes", "Title", "Card")[0][3]

    # On a second row they would push the mascot off the card.
    game.ask("resize", 1280, 720)
    for language in ("en", "ko"):
        game.ask("call_on", "Settings", "change", ["language", language])
        game.wait(0.5)
        assert len({box[1] for box in game.ask("boxes", "Title/Shops", "*")}) == 1
        assert game.is_shown("Title/Perch")

    game.ask("call_on", "Settings", "change", ["text_size", 1.3])
    for window, insets in ((1080, 1920), [0, 90, 0, 0]), ((1920, 1080), [90, 0, 0, 0]):
        game.ask("use_glass", 3, insets, 120)
        game.ask("resize", *window)
        game.wait(0.5)
        assert game.ask("layout_faults", "Title") == [] and len(game.texts("Title/Shops")) == 3

    game.click_control("Title/OpenSettings", "touch")
    assert game.is_shown("SettingsCard")


def test_korean_breaks_at_spaces_only_and_no_font_lacks_a_letter(launch, built_project):
    """Field cases 12 and 11."""
    game = launch()
    for width in range(100, 381, 20):
        lines = game.ask("lines_at_width", "Tagline", width)
        assert len(lines) > 1 and " ".join(line.strip() for line in lines) == TAGLINE, width
    # Left to itself, the engine does break inside words.
    game.ask("tamper", "Tagline", "text", f'"{TAGLINE}"')
    bare = [game.ask("lines_at_width", "Tagline", width) for width in (200, 260, 320)]
    assert any(" ".join(line.strip() for line in lines) != TAGLINE for lines in bare)

    missing = game.ask("missing_letters", "₩0123456789,:/%")
    assert len(missing) >= 2 and set(missing.values()) == {""}, missing
    assert set(game.ask("missing_letters", "ก").values()) == {"ก"}
    for record in (built_project / "assets/fonts").glob("*.ttf.import"):
        assert "allow_system_fallback=false" in record.read_text("utf-8"), record.name
