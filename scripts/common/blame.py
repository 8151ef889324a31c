"""For checks of a shop's data, whose faults each begin with the file to mend."""

from collections.abc import Sequence

from godot import Resource


def blaming(resource: Resource, faults: list[str]) -> list[str]:
    return [f"{file_of(resource)}: {fault}" for fault in faults]


def file_of(resource: Resource) -> str:
    """For one that is built into another, that other's."""
    return resource.resource_path.removeprefix("res://").split("::")[0]


def has_gap(entries: Sequence[Resource]) -> bool:
    return any(each is None for each in entries)
