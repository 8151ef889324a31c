"""The sound that belongs to no shop: every button's click, and silence at exit."""

from godot import OS, AudioServer, AudioStreamPlayer, BaseButton, Engine, Node, Time, exposed, onready

from scripts.common.sound.effect import Effect

LONGEST_WAIT_MILLISECONDS = 500


@exposed
class Speakers(Node):
    click = onready(Effect, "%Click")

    def _ready(self) -> None:
        self.get_tree().node_added.connect(self._on_node_added)
        for button in self._all("BaseButton"):
            self._on_node_added(button)

    def _exit_tree(self) -> None:
        self.switch_off()
        # The mixer lets go of a stopped sound on its next pass. Without one, the engine reports a leak.
        if not Engine.get_write_movie_path() and not OS.has_feature("web"):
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
        if isinstance(node, BaseButton) and not node.pressed.is_connected(self.click.sound):
            node.pressed.connect(self.click.sound)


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
