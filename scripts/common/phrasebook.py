"""One language's sentences."""

from godot import TextServer, TextServerManager, Translation, exposed

from scripts.common.wording import keep_words_whole


@exposed
class Phrasebook(Translation):
    """Each is glued when it is first asked for: gluing them all takes longer than the rest of start-up."""

    def __init__(self) -> None:
        super().__init__()
        self.sentences: dict[str, str] = {}
        self.fallback: dict[str, str] = {}
        """For the keys that `sentences` lacks."""
        self._glued: dict[str, str] = {}

    def _get_message(self, src_message: str, context: str) -> str:
        source = self.sentences if src_message in self.sentences else self.fallback
        if src_message in source and src_message not in self._glued:
            self._glued[src_message] = glued(source[src_message])
        return self._glued.get(src_message, "")


def glued(sentence: str) -> str:
    # The fallback text server already breaks at spaces only, and would draw the joiner as a box.
    server = TextServerManager.get_primary_interface()
    return keep_words_whole(sentence) if server.has_feature(TextServer.FEATURE_BREAK_ITERATORS) else sentence
