"""Checks that the furniture leaves everyone a way through."""

from godot import Marker3D, NavigationRegion3D, Vector3

from scripts.cafe.station import Station
from scripts.cafe.table import Table
from scripts.common.mistakes import Mistake
from scripts.common.route import on_floor
from scripts.common.survey import Survey

NEAR_ENOUGH = 0.6
"""Metres from a marker at which a walk may end. Walkers keep 0.4 m from every collider."""
CURE = "Leave a passage about 1 m wide."


def blocked_ways(
    room: NavigationRegion3D, cat_start: Marker3D, doors: list[Marker3D], stations: list[Station]
) -> list[Mistake]:
    survey = Survey(room)
    start = cat_start.global_position
    # Blame the one marker that is shut in, and not everything that cannot be reached from it.
    cut_off = [station for station in stations if not _can_work(survey, start, station)]
    if len(cut_off) == len(stations):
        found = [Mistake(cat_start, f"The cat cannot walk from here to the bar or to any table. {CURE}")]
    else:
        found = [Mistake(station, f"The cat cannot walk here. {CURE}") for station in cut_off]
        found += _blocked_seats(survey, start, doors, stations)
    survey.close()
    return found


def _blocked_seats(
    survey: Survey, cat: Vector3, doors: list[Marker3D], stations: list[Station]
) -> list[Mistake]:
    found: list[Mistake] = []
    for door in doors:
        if not _arrives(survey, cat, door.global_position):
            found.append(Mistake(door, f"Customers cannot walk into the room from here. {CURE}"))
    for table in stations:
        if isinstance(table, Table) and not _arrives(survey, cat, table.approach_spot()):
            found.append(Mistake(table, f"Customers cannot reach this seat's Approach marker. {CURE}"))
    return found


def _can_work(survey: Survey, start: Vector3, station: Station) -> bool:
    return any(station.is_at_hand(survey.end_of_walk(start, spot)) for spot in station.standing_spots())


def _arrives(survey: Survey, start: Vector3, goal: Vector3) -> bool:
    return on_floor(survey.end_of_walk(start, goal) - goal).length() <= NEAR_ENOUGH
