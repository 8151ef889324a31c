"""Where a shift's cash came from."""

from godot import Label, PanelContainer, exposed, onready

from scripts.common.counter import Counter
from scripts.common.text import plain
from scripts.rush.rules.takings import Takings


@exposed
class Receipt(PanelContainer):
    bills = onready(Counter, "%Bills")
    tips = onready(Counter, "%Tips")
    service = onready(Counter, "%Service")
    chains = onready(Counter, "%Chains")
    matches = onready(Counter, "%Matches")
    walk_outs = onready(Counter, "%WalkOuts")
    minus = onready(Label, "%Minus")

    def count(self, takings: Takings) -> None:
        count_up(self.bills, takings.bills)
        count_up(self.tips, takings.tips)
        count_up(self.service, takings.service)
        count_up(self.chains, takings.chains)
        count_up(self.matches, takings.matches)
        count_up(self.walk_outs, takings.penalties)
        self.minus.visible = takings.penalties > 0

    def as_lines(self) -> list[str]:
        minus = "-" if self.minus.visible else ""
        return [
            f"{plain('RUSH_RESULT_BILLS')}: {self.bills.final_text()}",
            f"{plain('RUSH_RESULT_TIPS')}: {self.tips.final_text()}",
            f"{plain('RUSH_RESULT_SERVICE')}: {self.service.final_text()}",
            f"{plain('RUSH_RESULT_CHAINS')}: {self.chains.final_text()}",
            f"{plain('RUSH_RESULT_MATCHES')}: {self.matches.final_text()}",
            f"{plain('RUSH_RESULT_WALK_OUTS')}: {minus}{self.walk_outs.final_text()}",
        ]


def count_up(counter: Counter, value: int) -> None:
    counter.jump_to(0)
    counter.count_to(value)
