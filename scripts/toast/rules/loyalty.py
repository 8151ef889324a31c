"""How good sandwiches make friends of the regulars."""

HEARTS_AT = [2, 6, 12]
"""Points for one, two and three hearts."""
PLEASED_FROM = 80
DELIGHTED_FROM = 95


def points_for(score: int) -> int:
    """Never negative: a bad sandwich is forgiven."""
    return int(score >= PLEASED_FROM) + int(score >= DELIGHTED_FROM)


def hearts_of(points: int) -> int:
    return len([needed for needed in HEARTS_AT if points >= needed])
