"""The shift's cash, by where it came from, and the chain that multiplies it."""

LONGEST_CHAIN = 5
"""A chain may go on, but its multiplier stops here."""


class Takings:
    def __init__(self) -> None:
        self.bills = 0
        self.tips = 0
        self.service = 0
        self.chains = 0
        """What chains have added to the service."""
        self.matches = 0
        self.penalties = 0
        self.served = 0
        self.walk_outs = 0
        self.chain_action = ""
        self.chain = 0

    @property
    def cash(self) -> int:
        return self.bills + self.tips + self.service + self.chains + self.matches - self.penalties

    def add_action(self, action: str, reward: int) -> int:
        """Returns what it paid. The same action again lengthens the chain, and any other begins a new one."""
        self.chain = min(self.chain + 1, LONGEST_CHAIN) if action == self.chain_action else 1
        self.chain_action = action
        self.service += reward
        self.chains += reward * (self.chain - 1)
        return reward * self.chain

    def add_walk_out(self, penalty: int) -> int:
        """Returns what it cost. The till never goes below nothing."""
        cost = min(penalty, self.cash)
        self.penalties += cost
        self.walk_outs += 1
        return cost
