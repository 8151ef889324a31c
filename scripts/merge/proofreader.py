"""Shows what is wrong with the storybook in the Scene dock, and stops a debug build from playing it."""

from godot import export, exposed

from scripts.common.mistakes import Mistake
from scripts.common.prop import Prop
from scripts.merge.data.storybook import Storybook
from scripts.merge.storybook_checks import faults_in


@exposed(tool=True)
class Proofreader(Prop):
    storybook = export(Storybook)
    """The same as the shop's."""

    def find_mistakes(self) -> list[Mistake]:
        faults = ["It needs a Storybook."] if self.storybook is None else faults_in(self.storybook)
        return [Mistake(self, fault) for fault in faults]
