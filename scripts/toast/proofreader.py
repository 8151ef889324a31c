"""Shows what is wrong with the cookbook in the Scene dock, and stops a debug build from playing it."""

from godot import export, exposed

from scripts.common.mistakes import Mistake
from scripts.common.prop import Prop
from scripts.toast.cookbook import Cookbook
from scripts.toast.cookbook_checks import faults_in


@exposed(tool=True)
class Proofreader(Prop):
    cookbook = export(Cookbook)
    """The same as the shop's."""

    def find_mistakes(self) -> list[Mistake]:
        faults = ["It needs a Cookbook."] if self.cookbook is None else faults_in(self.cookbook)
        return [Mistake(self, fault) for fault in faults]
