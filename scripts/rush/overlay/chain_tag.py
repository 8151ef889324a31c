"""The action that the chain is made of, and how many times it has been done."""

from godot import Label, PanelContainer, exposed, onready

from scripts.common.flourish import pop
from scripts.rush.rules.takings import Takings


@exposed
class ChainTag(PanelContainer):
    action = onready(Label, "%ChainAction")
    times = onready(Label, "%ChainTimes")

    def show_chain(self, takings: Takings) -> None:
        self.visible = takings.chain > 0
        self.action.text = f"RUSH_CHAIN_{takings.chain_action.upper()}"
        self.times.text = f"×{takings.chain}"  # noqa: RUF001
        self.theme_type_variation = "MintTag" if takings.chain > 1 else "Tag"
        if takings.chain > 1:
            pop(self, 1.25)
