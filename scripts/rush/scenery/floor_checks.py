"""What can be wrong between a floor and the rules or the levels that are played on it."""

from godot import Marker3D, Node

from scripts.common.mistakes import Mistake
from scripts.rush.campaign import Campaign
from scripts.rush.fixture import Fixture, markers_under, point_of
from scripts.rush.rules.ways import Point, Ways
from scripts.rush.table import DinerTable


def unreachable(ways: Ways, start: Marker3D, door: Marker3D, fixtures: list[Fixture]) -> list[Mistake]:
    """With every upgrade bought, which is when the floor is fullest."""
    origin = point_of(start.global_position)
    if not _is_free(ways, origin):
        return [Mistake(start, "It is inside a footprint, or outside the floor's Walkable.")]
    found: list[Mistake] = []
    if not ways.between(origin, [point_of(door.global_position)]):
        found.append(Mistake(door, "Nobody can walk to it. Clear a way between the footprints."))
    for fixture in fixtures:
        for stand in markers_under(fixture, "Stands"):
            place = point_of(stand.global_position)
            if not _is_free(ways, place) or not ways.between(origin, [place]):
                text = f"Nobody can walk to its stand {stand.name}. Clear a way, inside the floor's Walkable."
                found.append(Mistake(fixture, text))
    return found


def unknown_upgrades(campaign: Campaign, fixtures: list[Fixture]) -> list[Mistake]:
    ids = [upgrade.id for upgrade in campaign.upgrades]
    return [
        Mistake(fixture, f'No upgrade has the id "{fixture.upgrade}". There are: {", ".join(ids)}.')
        for fixture in fixtures
        if fixture.upgrade and fixture.upgrade not in ids
    ]


def unseatable_parties(campaign: Campaign, floor: Node, tables: list[DinerTable]) -> list[Mistake]:
    """For a player who has bought nothing."""
    found: list[Mistake] = []
    for index, level in enumerate(campaign.levels):
        if level.floor is None or level.floor.resource_path != floor.scene_file_path or not level.sizes:
            continue
        chairs = [len(table.chairs()) for table in tables if table.is_present(index + 1, {})]
        if max(level.sizes) > max(chairs, default=0):
            text = f"Level {index + 1} ({level.id}) has a party of {max(level.sizes)}, which fits no table."
            found.append(Mistake(floor, text))
    return found


def _is_free(ways: Ways, place: Point) -> bool:
    return ways.floor.holds(place) and not any(box.holds(place) for box in ways.furniture)
