"""What would make a storybook unplayable. Each fault begins with the file to mend."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from godot import Resource

from scripts.common.animal_look import is_animal
from scripts.common.blame import blaming, file_of, has_gap
from scripts.common.mistakes import lacking_rows, mistakes_under
from scripts.merge.data.project import Project
from scripts.merge.data.restaurant import Restaurant
from scripts.merge.data.storybook import Storybook
from scripts.merge.data.talk import Talk
from scripts.merge.rooms.room import Room
from scripts.merge.rules.faults import Fault, Subject, faults_of


@dataclass
class Entry:
    """One resource of the storybook, and what it needs."""

    resource: Resource
    subject: Subject
    rows: list[str] = field(default_factory=list)
    """Of locale/."""
    lists: dict[str, Sequence[Resource]] = field(default_factory=dict)
    """By their names in the inspector."""


def faults_in(book: Storybook) -> list[str]:
    entries = _entries_of(book)
    found: list[str] = []
    for entry in entries:
        gaps = [f"{name} has an empty slot." for name, slots in entry.lists.items() if has_gap(slots)]
        found += blaming(entry.resource, gaps)
    # Nothing else can be checked until they are filled.
    if not found:
        found = [_with_files(fault, entries) for fault in faults_of(book.terms())]
        found += _model_faults(book) + _row_faults(entries)
        found += [fault for chapter in book.chapters for fault in _room_faults(chapter)]
        found += [fault for talk in book.talks for fault in _talk_faults(talk)]
    return [fault for index, fault in enumerate(found) if fault not in found[:index]]


def _entries_of(book: Storybook) -> list[Entry]:
    lists: dict[str, Sequence[Resource]] = {
        "Chains": book.chains,
        "Generators": book.generators,
        "Chapters": book.chapters,
        "Talks": book.talks,
    }
    entries = [Entry(book, Subject.BOOK, [], lists)]
    for chain in [each for each in book.chains if each is not None]:
        entries.append(Entry(chain, Subject.CHAIN, _row("CHAIN", chain.id), {"Items": chain.items}))
        entries += [
            Entry(item, Subject.ITEM, _row("ITEM", item.id)) for item in chain.items if item is not None
        ]
    for source in [each for each in book.generators if each is not None]:
        lists = {"Chains": source.chains, "Models": source.models}
        entries.append(Entry(source, Subject.ITEM, _row("ITEM", source.id), lists))
    for chapter in [each for each in book.chapters if each is not None]:
        lists = {"Renovations": chapter.renovations}
        entries.append(Entry(chapter, Subject.STEP, _row("CHAPTER", chapter.id), lists))
        entries += [
            entry for each in chapter.renovations if each is not None for entry in _entries_under(each)
        ]
    for talk in [each for each in book.talks if each is not None]:
        lines = [line for line in talk.lines if line is not None]
        rows = [line.words_key for line in lines if line.words_key]
        rows += [
            line.speaker.name_key for line in lines if line.speaker is not None and line.speaker.name_key
        ]
        entries.append(Entry(talk, Subject.TALK, rows, {"Lines": talk.lines}))
    return entries


def _entries_under(project: Project) -> list[Entry]:
    rows = _row("FIX", project.id)
    for kind, count in [("STYLE", project.styles), ("LAYOUT", project.layouts)]:
        if count > 1:
            rows += [f"{row}_{index + 1}" for row in _row(kind, project.id) for index in range(count)]
    entries = [Entry(project, Subject.STEP, rows, {"Tasks": project.tasks})]
    for task in [each for each in project.tasks if each is not None]:
        entries.append(
            Entry(task, Subject.TASK, _row("TASK", task.id), {f'Wants of "{task.id}"': task.wants})
        )
    return entries


def _row(kind: str, name: str) -> list[str]:
    """None until there is an id."""
    return [f"MERGE_{kind}_{name.upper()}"] if name else []


def _with_files(fault: Fault, entries: list[Entry]) -> str:
    """An id that is used twice has two."""
    files = [
        file_of(entry.resource)
        for entry in entries
        if entry.subject is fault.subject
        and (fault.subject is Subject.BOOK or entry.resource.get("id") == fault.id)
    ]
    return f"{' and '.join(sorted(set(files)))}: {fault.text}"


def _row_faults(entries: list[Entry]) -> list[str]:
    files = {row: file_of(entry.resource) for entry in entries for row in entry.rows}
    return [f"{files[row]}: Add the row {row} to a table in locale/." for row in lacking_rows(list(files))]


def _model_faults(book: Storybook) -> list[str]:
    bare: list[Resource] = [item for chain in book.chains for item in chain.items if item.model is None]
    bare += [source for source in book.generators if not source.models]
    return [f"{file_of(each)}: It needs a Model." for each in bare]


def _room_faults(chapter: Restaurant) -> list[str]:
    """A room compares its pieces with the chapter whose file has its name."""
    name = file_of(chapter).split("/")[-1].replace(".tres", ".tscn")
    wanted = blaming(chapter, [f"Room needs a restaurant's scene named {name}, in scenes/merge/rooms/."])
    if chapter.room is None or not file_of(chapter.room).endswith(f"/{name}"):
        return wanted
    room = chapter.room.instantiate()
    mistakes = [mistake.seen_from(room) for mistake in mistakes_under(room)]
    is_room = isinstance(room, Room)
    room.free()
    return blaming(chapter.room, mistakes) if is_room else wanted


def _talk_faults(talk: Talk) -> list[str]:
    found = [] if talk.lines else blaming(talk, ["It needs a line."])
    for index, line in enumerate(talk.lines):
        if line.speaker is None or not line.words_key:
            found += blaming(talk, [f"Line {index + 1} needs a Speaker and a Words Key."])
        elif not line.speaker.name_key or not is_animal(line.speaker.look):
            found += blaming(
                line.speaker, ["It needs a Name Key, and as its Look an animal of scenes/characters/."]
            )
    return found
