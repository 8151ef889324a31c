"""The restaurant game's items, generators, chapters and dialogue, as a designer edits them."""

from godot import PackedScene, Resource, export, exposed

from scripts.merge.data.item_chain import ItemChain
from scripts.merge.data.project import Project
from scripts.merge.data.restaurant import Restaurant
from scripts.merge.data.source import Source
from scripts.merge.data.talk import Talk
from scripts.merge.rules.terms import Terms


@exposed(tool=True)
class Storybook(Resource):
    chains = export(list[ItemChain])
    """In the order that the shop shows them."""
    generators = export(list[Source])
    """The player starts with those that are no renovation's gift."""
    chapters = export(list[Restaurant])
    """In the order of play."""
    talks = export(list[Talk])
    """In any order."""
    first_board = export(list[str])
    """Nine rows of seven words: `.` for a free cell, or an id, after `~` for thin dust or `#` for thick."""
    level_taps = export(list[int])
    """The taps that bring a generator to level 2, to level 3 and so on."""
    rare_chance = export(float, default=0.02, range=(0.0, 0.2, 0.005))
    """For each tap, once the first renovation is done."""
    free_slots = export(int, default=3, range=(0, 9, 1))
    """In the inventory."""
    slot_prices = export(list[int])
    """In coins, one for each further slot."""

    def terms(self) -> Terms:
        return Terms(
            chains=[each.as_chain() for each in self.chains],
            generators=[each.as_generator() for each in self.generators],
            chapters=[each.as_chapter() for each in self.chapters],
            first_board=list(self.first_board),
            talks=[talk.id for talk in self.talks],
            level_taps=list(self.level_taps),
            rare_chance=self.rare_chance,
            free_slots=self.free_slots,
            slot_prices=list(self.slot_prices),
        )

    def model_of(self, name: str, generator_level: int = 1) -> PackedScene:
        """Of an item or a generator."""
        for source in self.generators:
            if source.id == name:
                return source.models[min(generator_level, len(source.models)) - 1]
        return next(item.model for chain in self.chains for item in chain.items if item.id == name)

    def project(self, name: str) -> Project:
        return next(each for chapter in self.chapters for each in chapter.renovations if each.id == name)

    def talk(self, name: str) -> Talk:
        return next(talk for talk in self.talks if talk.id == name)
