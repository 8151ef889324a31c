"""The card beside the room: the next renovation, or the finished pieces of any restaurant so far."""

from godot import Button, Control, InputEvent, Label, ProgressBar, Signal, exposed, onready, signal

from scripts.common.card import Card, top_card
from scripts.common.flourish import pop
from scripts.merge.rules.moves import Act, Move
from scripts.merge.setting import Setting
from scripts.merge.story.fix_page import FixPage
from scripts.merge.story.restyle_page import RestylePage, leaves_of


@exposed
class Plans(Card):
    move_pressed: Signal[Move] = signal()
    previewed: Signal[str, int] = signal()
    """As for `Diorama.preview`."""
    piece_shown: Signal[str] = signal()
    """The renovation to look at, or none for the whole room."""
    room_chosen: Signal[int] = signal()
    left: Signal[()] = signal()
    """The player wants the board back."""

    back = onready(Button, "%Back")
    earlier = onready(Button, "%Earlier")
    later = onready(Button, "%Later")
    restaurant = onready(Label, "%Restaurant")
    progress = onready(ProgressBar, "%Progress")
    sheet = onready(Control, "%Sheet")
    fix_page = onready(FixPage, "%FixPage")
    restyle_page = onready(RestylePage, "%RestylePage")

    _setting: Setting

    def __init__(self) -> None:
        super().__init__()
        self.chapter_in_play = 1
        self.just_fixed = ""
        """If it has layouts, they are offered before the next renovation."""
        self._chapter_in_view = 1

    def _unhandled_input(self, event: InputEvent) -> None:
        step = int(event.is_action_pressed("next_tab")) - int(event.is_action_pressed("previous_tab"))
        if step != 0 and top_card() is self and self.restyle_page.visible:
            self.restyle_page.turn(step)

    def begin(self, setting: Setting) -> None:
        self._setting = setting
        self.chapter_in_play = setting.game.story.chapter_number
        self._chapter_in_view = self.chapter_in_play
        self.just_fixed = ""

    def unfold(self) -> None:
        leaves = leaves_of(self._setting, self._chapter_in_view)
        fresh = [leaf for leaf in leaves if leaf.project.id == self.just_fixed and leaf.act is Act.ARRANGE]
        self.just_fixed = ""
        self.present()
        self._show_page(len(fresh) > 0, leaves.index(fresh[0]) if fresh else 0)

    def go_back(self) -> None:
        self.previewed.emit("", 0)
        self._view(self.chapter_in_play)
        self.left.emit()

    def button_for(self, move: Move) -> Button:
        """The next to press on the way to a Fix. Any other move is made at the board."""
        if move.act is not Act.FIX:
            return self.back
        return self.fix_page.button_for(move.choice) if self.fix_page.visible else self.restyle_page.done

    def _view(self, chapter_number: int) -> None:
        if chapter_number != self._chapter_in_view:
            self._chapter_in_view = chapter_number
            self.room_chosen.emit(chapter_number)

    def _show_page(self, wants_restyle: bool, first_leaf: int = 0) -> None:
        setting = self._setting
        leaves = leaves_of(setting, self._chapter_in_view)
        due = setting.game.story.next_renovation if self._chapter_in_view == self.chapter_in_play else None
        self.previewed.emit("", 0)
        self._name_restaurant()
        self.fix_page.visible = due is not None and not wants_restyle
        self.restyle_page.visible = not self.fix_page.visible and len(leaves) > 0
        self.sheet.visible = self.fix_page.visible or self.restyle_page.visible
        self.first_focus = self.back
        if self.restyle_page.visible:
            self.restyle_page.offer(setting, leaves, first_leaf)
            self.first_focus = self.restyle_page.choices.chosen_button()
        elif due is not None:
            self.fix_page.offer(setting, due)
            self.piece_shown.emit(due.id)
            self.fix_page.restyle.visible = len(leaves) > 0
            # Starting on the styles, so that a second press of the key that opened this buys nothing unseen.
            choices = self.fix_page.choices
            self.first_focus = choices.chosen_button() if choices.visible else self.fix_page.main_button
        self.first_focus.grab_focus(True)
        pop(self.sheet, 0.94)

    def _name_restaurant(self) -> None:
        chapter = self._setting.game.terms.chapters[self._chapter_in_view - 1]
        self.restaurant.text = f"MERGE_CHAPTER_{chapter.id.upper()}"
        self.progress.max_value = len(chapter.renovations)
        self.progress.value = len(
            [each for each in chapter.renovations if each.id in self._setting.game.story.styles]
        )
        self.earlier.visible = self.chapter_in_play > 1
        self.later.visible = self.chapter_in_play > 1

    def _on_visit_pressed(self, step: int) -> None:
        self.previewed.emit("", 0)
        self._view((self._chapter_in_view - 1 + step) % self.chapter_in_play + 1)
        self._show_page(False)
        (self.later if step > 0 else self.earlier).grab_focus(True)

    def _on_restyle_pressed(self) -> None:
        self._show_page(True)

    def _on_done_pressed(self) -> None:
        if self._setting.game.story.next_renovation is None:
            self.go_back()
        else:
            self._view(self.chapter_in_play)
            self._show_page(False)

    def _on_turned_to(self, renovation: str) -> None:
        self.piece_shown.emit(renovation)

    def _on_previewed(self, renovation: str, style: int) -> None:
        self.previewed.emit(renovation, style)

    def _on_move_pressed(self, move: Move) -> None:
        self.move_pressed.emit(move)
