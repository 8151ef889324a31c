"""The screens over the restaurant. It decides which is due: the plans, a talk or the end of a chapter."""

from godot import Control, Rect2, Signal, Timer, Vector2, export, exposed, onready, signal

from scripts.common.event import Event
from scripts.common.services import Services
from scripts.merge.data.speaker import Speaker
from scripts.merge.diorama import Diorama
from scripts.merge.rules.moves import Act, Move
from scripts.merge.setting import Setting
from scripts.merge.stage import Stage
from scripts.merge.story.chapter_card import ChapterCard
from scripts.merge.story.dialogue import Dialogue
from scripts.merge.story.plans import Plans
from scripts.merge.story.viewfinder import Viewfinder


@exposed
class Renovating(Control):
    move_pressed: Signal[Move] = signal()
    view_changed: Signal[bool] = signal()
    """True as the camera sets out for the restaurant, and false as it goes back to the board."""
    card_due: Signal[()] = signal()
    """One of its cards is about to open, so any other that the player has opened meanwhile must close."""
    continue_pressed: Signal[()] = signal()
    exit_pressed: Signal[()] = signal()
    spoke: Signal[()] = signal()
    """A line of dialogue has begun."""

    stage = export(Stage)
    """Moves the camera."""
    diorama = export(Diorama)
    """Shows what is tried on, and who is talking."""
    admiring_seconds = export(float, default=0.6, range=(0.05, 3.0, 0.05))
    """A restored piece has the screen to itself for this long."""
    longest_wait = export(float, default=3.0, range=(0.5, 10.0, 0.1))
    """Seconds after which play goes on, should a room never report that its piece has appeared."""

    plans = onready(Plans, "%Plans")
    dialogue = onready(Dialogue, "%Dialogue")
    chapter_card = onready(ChapterCard, "%ChapterCard")
    viewfinder = onready(Viewfinder, "%Viewfinder")
    transformation = onready(Timer, "%Transformation")

    _setting: Setting
    _services: Services

    def __init__(self) -> None:
        super().__init__()
        self.is_open = False
        self._stays_open = False
        """Whether the plans come back after a talk. An opening leads straight to the board."""
        self._chapter_to_celebrate = 0
        self._last_celebrated = 0

    def move_in(self, services: Services) -> None:
        self._services = services
        self.diorama.transformed.connect(self._on_transformed)
        self.plans.restyle_page.floor_plans_of = self.diorama.floor_plans

    def begin(self, setting: Setting) -> None:
        self._setting = setting
        self._stays_open = False
        self._chapter_to_celebrate = self._chapter_just_ended()
        self.transformation.stop()
        self.plans.begin(setting)
        self._show_what_is_due()

    def hear(self, event: Event) -> None:
        if event.name == "fixed":
            self._put_cards_away()
            self.plans.just_fixed = str(event.details["renovation"])
            self.transformation.start(self.longest_wait)
        elif event.name == "heard":
            story = self._setting.game.story
            # A talk that ends its chapter is followed by `show_chapter_end`, and not by the next opening.
            if story.chapter_number == self.plans.chapter_in_play and not self._is_ending_due():
                self._show_what_is_due()

    def fit(self, room: Rect2, board: Rect2, close_up: Rect2) -> None:
        """Passes the HUD's spaces on to the stage, with a close-up that no card covers."""
        self.viewfinder.fit(room, board, close_up)

    def open(self) -> None:
        """The player wants to renovate, or to change a style."""
        if not self.is_open:
            self._stays_open = True
            self._show_what_is_due()

    def show_chapter_end(self, chapter_number: int) -> None:
        """After the last chapter, it is the ending."""
        self._chapter_to_celebrate = chapter_number
        self.chapter_card.describe(self._setting, chapter_number)
        if self.transformation.is_stopped():
            self._show_what_is_due()

    def result_as_text(self) -> str:
        """For the terminal."""
        return self.chapter_card.as_text()

    def point_of_button(self, move: Move) -> Vector2 | None:
        """Of the button on screen that makes that move, or goes back to the board for it."""
        if self.dialogue.visible:
            return self.dialogue.skip.get_global_rect().get_center()
        if self.plans.visible:
            return self.plans.button_for(move).get_global_rect().get_center()
        if self.chapter_card.visible and self.chapter_card.is_awake:
            return self.chapter_card.onward.get_global_rect().get_center()
        return None

    def _chapter_just_ended(self) -> int:
        """One whose card a player may have missed by leaving: nothing has been done since it. Or else 0."""
        story = self._setting.game.story
        is_fresh = self._is_ending_due() or story.talk_due == story.chapter.id
        is_missed = is_fresh and self._setting.is_saved and story.chapters_done != self._last_celebrated
        return story.chapters_done if is_missed else 0

    def _is_ending_due(self) -> bool:
        story = self._setting.game.story
        return story.is_over and story.orders_served == 0

    def _show_what_is_due(self) -> None:
        setting = self._setting
        talk = setting.game.story.talk_due
        self._put_cards_away()
        self._change_view(self._stays_open or talk != "" or self._chapter_to_celebrate > 0)
        if self.is_open:
            self.card_due.emit()
        if self._chapter_to_celebrate > 0:
            self._last_celebrated = self._chapter_to_celebrate
            self.diorama.show_room(self._chapter_to_celebrate)
            self.stage.go_to_restaurant()
            self.chapter_card.describe(setting, self._chapter_to_celebrate)
            self.chapter_card.celebrate()
        elif talk:
            self.stage.close_in_on(self.diorama.set_scene_for(setting.storybook.talk(talk)))
            self.dialogue.tell(setting.storybook.talk(talk))
        elif self._stays_open:
            self.plans.unfold()

    def _put_cards_away(self) -> None:
        self.plans.dismiss()
        self.dialogue.dismiss()
        self.chapter_card.dismiss()

    def _change_view(self, is_in_restaurant: bool) -> None:
        if is_in_restaurant == self.is_open:
            return
        self.is_open = is_in_restaurant
        self._services.inputs.let_go()
        if is_in_restaurant:
            self.stage.go_to_restaurant()
        else:
            self.stage.go_to_board()
        self.view_changed.emit(is_in_restaurant)

    def _on_transformed(self) -> None:
        if not self.transformation.is_stopped():
            self.transformation.start(self.admiring_seconds)

    def _on_plans_left(self) -> None:
        self._stays_open = False
        self._show_what_is_due()

    def _on_spaces_changed(self, room: Rect2, board: Rect2, close_up: Rect2) -> None:
        self.stage.fit(room, board, close_up)

    def _on_piece_shown(self, renovation: str) -> None:
        if renovation:
            self.stage.close_in_on(self.diorama.outline_of(renovation))
        else:
            self.stage.go_to_restaurant()

    def _on_room_chosen(self, chapter_number: int) -> None:
        self.diorama.show_room(chapter_number)
        self.stage.reframe()

    def _on_previewed(self, renovation: str, style: int) -> None:
        self.diorama.preview(renovation, style)

    def _on_move_pressed(self, move: Move) -> None:
        self.move_pressed.emit(move)

    def _on_talk_ended(self) -> None:
        self.move_pressed.emit(Move(Act.HEAR))

    def _on_line_began(self, speaker: Speaker) -> None:
        self.diorama.show_speaker(speaker)
        self.spoke.emit()

    def _on_onward_pressed(self) -> None:
        self.continue_pressed.emit()

    def _on_title_pressed(self) -> None:
        self.exit_pressed.emit()
