"""The settings page that exports and imports progress."""

from godot import Button, Control, Label, Node, TextureRect, Time, VBoxContainer, exposed, onready

from scripts.common.icons import icon
from scripts.common.saves.courier import Courier
from scripts.common.saves.envelope import GAME
from scripts.common.saves.phrases import describe, summarise
from scripts.common.saves.reading import Reading
from scripts.common.services import Services
from scripts.common.text import say


@exposed
class ProgressPanel(VBoxContainer):
    courier = onready(Courier, "%Courier")
    summary = onready(Label, "%Summary")
    undo = onready(Button, "%Undo")
    outcome = onready(Control, "%Outcome")
    outcome_icon = onready(TextureRect, "%OutcomeIcon")
    outcome_text = onready(Label, "%OutcomeText")

    services: Services

    def __init__(self) -> None:
        super().__init__()
        self._has_moved_in = False

    def _notification(self, what: int) -> None:
        is_stale = what in (Node.NOTIFICATION_TRANSLATION_CHANGED, Control.NOTIFICATION_VISIBILITY_CHANGED)
        if is_stale and self._has_moved_in:
            self.outcome.hide()
            self._show_progress()

    def move_in(self, services: Services) -> None:
        """Called once, before it is first shown."""
        self.services = services
        self._has_moved_in = True

    def _show_progress(self) -> None:
        archive = self.services.saves.archive
        self.summary.text = summarise(archive.shop_forms(), archive.progress()) or "PROGRESS_NONE"
        self.undo.visible = archive.replaced_count() > 0

    def _may_begin(self) -> bool:
        self.outcome.hide()
        barrier = self.services.saves.archive.barrier()
        if barrier is not None:
            self._tell(describe(barrier), False)
        return barrier is None

    def _offer(self, file: Reading) -> None:
        archive = self.services.saves.archive
        progress = archive.unpack(file)
        if not progress.is_good:
            self._tell(f"IMPORT_{progress.verdict.name}", False)
        elif not progress.data:
            self._tell("IMPORT_EMPTY", False)
        elif any(name in progress.data for name in archive.progress()):
            forms = [form for form in archive.shop_forms() if form.name in progress.data]
            both = {"now": summarise(forms, archive.progress()), "then": summarise(forms, progress.data)}
            detail = say("IMPORT_QUESTION_DETAIL", both)
            self.services.question.ask(
                "IMPORT_QUESTION", detail, "IMPORT_YES", lambda: self._replace(progress)
            )
        else:
            self._replace(progress)

    def _replace(self, progress: Reading) -> None:
        is_replaced = self.services.saves.replace_progress(progress.data)
        self._show_progress()
        self._tell("IMPORT_DONE" if is_replaced else "IMPORT_FAILED", is_replaced)

    def _tell(self, sentence: str, is_good_news: bool) -> None:
        self.outcome_icon.texture = icon("check" if is_good_news else "warning")
        self.outcome_text.text = sentence
        self.outcome.show()

    def _on_export_pressed(self) -> None:
        if not self._may_begin():
            return
        archive = self.services.saves.archive
        if archive.progress():
            self.courier.send(f"{GAME}-{Time.get_date_string_from_system()}", archive.pack())
        else:
            self._tell("EXPORT_NOTHING", False)

    def _on_import_pressed(self) -> None:
        if self._may_begin():
            self.courier.fetch()

    def _on_undo_pressed(self) -> None:
        if self._may_begin():
            self._offer(self.services.saves.archive.last_replaced())

    def _on_sent(self, is_written: bool) -> None:
        self._tell("EXPORT_DONE" if is_written else "EXPORT_FAILED", is_written)
