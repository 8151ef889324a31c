"""One task of the list: what it wants, what it pays, and its button."""

from godot import Button, Control, Label, PanelContainer, Signal, exposed, onready, signal

from scripts.merge.overlay import phrases
from scripts.merge.overlay.wants import Wants
from scripts.merge.portraits import Portraits
from scripts.merge.rules.game import Game
from scripts.merge.rules.terms import Task


@exposed
class TaskRow(PanelContainer):
    chosen: Signal[int] = signal()
    """Carries its place among its siblings."""

    wants = onready(Wants, "%Wants")
    title = onready(Label, "%Title")
    detail = onready(Label, "%Detail")
    star_reward = onready(Control, "%StarReward")
    stars = onready(Label, "%Stars")
    coins = onready(Label, "%Coins")
    button = onready(Button, "%Act")
    done = onready(Control, "%Done")

    def __init__(self) -> None:
        super().__init__()
        self.is_ready = False

    def show_task(self, task: Task, game: Game, portraits: Portraits) -> None:
        is_done = task.id in game.story.handed_in
        self.is_ready = not is_done and not game.missing_for(task)
        self.theme_type_variation = "MintTile" if self.is_ready else "Row"
        self.wants.show_task(task, game, portraits)
        self.title.text = phrases.task_title(task)
        self.detail.text = phrases.wants_text(game, task)
        self.star_reward.visible = task.stars > 0
        self.stars.text, self.coins.text = str(task.stars), str(task.coins)
        self.done.visible, self.button.visible = is_done, not is_done
        self.button.text = "MERGE_HUD_HAND_IN" if self.is_ready else "MERGE_LIST_FIND"
        self.button.theme_type_variation = "SmallButton" if self.is_ready else "Option"

    def _on_act_pressed(self) -> None:
        self.chosen.emit(self.get_index())
