"""The cafe's own record."""

from dataclasses import dataclass
from typing import Any

from scripts.cafe.rules.takings import Takings
from scripts.common.saves.shapes import LARGEST_WHOLE


@dataclass
class Record:
    best_score: int = 0
    best_sales: int = 0
    shifts_won: int = 0
    shifts_played: int = 0

    @staticmethod
    def from_save(data: dict[str, Any] | None) -> "Record":
        if data is None:
            return Record()
        return Record(data["best_score"], data["best_sales"], data["shifts_won"], data["shifts_played"])

    def as_save(self) -> dict[str, Any]:
        return {
            "best_score": self.best_score,
            "best_sales": self.best_sales,
            "shifts_won": self.shifts_won,
            "shifts_played": self.shifts_played,
        }

    def add_shift(self, takings: Takings, is_won: bool) -> bool:
        """Counts a shift that was played to its end, and says whether its score is a new best."""
        is_new_best = takings.score > self.best_score
        self.best_score = max(self.best_score, takings.score)
        self.best_sales = max(self.best_sales, takings.sales)
        self.shifts_won = min(self.shifts_won + int(is_won), LARGEST_WHOLE)
        self.shifts_played = min(self.shifts_played + 1, LARGEST_WHOLE)
        return is_new_best
