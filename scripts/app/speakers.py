"""The sound that belongs to no shop: every button's click, and silence at exit."""

from godot import OS, AudioServer, AudioStreamPlayer, BaseButton, Engine, Node, Time, exposed, onready

from scripts.common.sound.effect import Effect

LONGEST_WAIT_MILLISECONDS = 500


@exposed
class Speakers(Node):
    click = onready(Effect, "%Click")

    def __init__(self) -> None:
        super().__init__()
        self._may_have_sounded = False

    def _ready(self) -> None:
        self.get_tree().node_added.connect(self._on_node_added)
        for button in self._all("BaseButton"):
            self._on_node_added(button)

    def _exit_tree(self) -> None:
        self.switch_off()
        # The mixer lets go of a stopped sound on its next pass. Without one, the engine reports a leak.
        if self._may_have_sounded and not Engine.get_write_movie_path() and not OS.has_feature("web"):
            _wait_for_mixer()

    def switch_off(self) -> None:
        """Call this before quitting. The movie writer mixes only once a frame, so it cannot be waited for."""
        for player in self._all("AudioStreamPlayer"):
            if isinstance(player, Effect):
                player.hush()
            elif isinstance(player, AudioStreamPlayer):
                player.stop()

    def _all(self, engine_class: str) -> list[Node]:
        return self.get_tree().root.find_children("*", engine_class, True, False)

    def _on_node_added(self, node: Node) -> None:
        if isinstance(node, AudioStreamPlayer):
            self._expect_sound()
        elif isinstance(node, BaseButton):
            click = self._click_of(node)
            if not node.pressed.is_connected(click.sound):
                node.pressed.connect(click.sound)
            if not node.pressed.is_connected(self._expect_sound):
                node.pressed.connect(self._expect_sound)

    def _expect_sound(self) -> None:
        self._may_have_sounded = True

    def _click_of(self, node: Node) -> Effect:
        """That of the shop which the node is in, if the shop has its own."""
        own = node.get("click")
        if isinstance(own, Effect):
            return own
        parent = node.get_parent()
        return self.click if parent is None else self._click_of(parent)


def _wait_for_mixer() -> None:
    """Until a second pass begins, which shows that a whole one has ended."""
    deadline = Time.get_ticks_msec() + LONGEST_WAIT_MILLISECONDS
    passes = 0
    age = AudioServer.get_time_since_last_mix()
    while passes < 2 and Time.get_ticks_msec() < deadline:
        OS.delay_msec(2)
        earlier, age = age, AudioServer.get_time_since_last_mix()
        if age < earlier:
            passes += 1
