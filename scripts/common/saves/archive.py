"""Everything that is saved in one folder: a slot for each form, and imports that span them."""

from typing import Any

from scripts.common.saves.folder import Folder, last_number, unused_name
from scripts.common.saves.form import Form
from scripts.common.saves.mishap import Mishap, Trouble
from scripts.common.saves.reading import Reading
from scripts.common.saves.slot import IMPORT_MARK, Slot

REPLACED = "progress.replaced"


class Archive:
    def __init__(self, folder: Folder, keeps_progress: bool) -> None:
        self._folder = folder
        self._keeps_progress = keeps_progress
        self._slots: dict[str, Slot] = {}
        self._mishaps: list[Mishap] = []

    def register(self, form: Form) -> None:
        if form.name not in self._slots:
            may_write = self._keeps_progress or not form.is_progress
            self._slots[form.name] = Slot(form, self._folder, may_write, self._mishaps)
            self._slots[form.name].open()

    def load(self, form: Form) -> dict[str, Any] | None:
        self.register(form)
        data = self._slots[form.name].data
        if data is None:
            return None
        copy: dict[str, Any] = form.shape.typed(data)
        return copy

    def store(self, form: Form, data: dict[str, Any]) -> None:
        if fault := form.shape.fault(data):
            raise ValueError(f"{form.name}.json would not load again: {fault}")
        self.register(form)
        self._slots[form.name].store(form.shape.typed(data))
        self.flush()

    def flush(self) -> None:
        for slot in self._slots.values():
            slot.flush()

    def take_mishaps(self) -> list[Mishap]:
        taken = list(self._mishaps)
        self._mishaps.clear()
        return taken

    def barrier(self) -> Mishap | None:
        """A shop whose files must be left alone stops both export and import."""
        for slot in self._shops():
            trouble: Trouble | None = slot.barrier
            if trouble is not None:
                return Mishap(trouble, slot.form)
        return None

    def progress(self) -> dict[str, Any]:
        """The data of each shop that has some, by name, whether or not it reached the disk."""
        return {slot.form.name: slot.data for slot in self._shops() if slot.data is not None}

    def shop_forms(self) -> list[Form]:
        return [slot.form for slot in self._shops()]

    def pack(self) -> dict[str, Any]:
        # Loaded only here and in `unpack`, to keep start-up short.
        from scripts.common.saves import bundle

        return bundle.pack(self.shop_forms(), self.progress())

    def unpack(self, file: Reading) -> Reading:
        from scripts.common.saves import bundle

        return bundle.unpack(self.shop_forms(), file.data) if file.is_good else file

    def replaced_count(self) -> int:
        """How many files keep what imports replaced."""
        return last_number(self._folder, REPLACED)

    def last_replaced(self) -> Reading:
        return self._folder.read(f"{REPLACED}-{self.replaced_count()}.json")

    def replace_progress(self, progress: dict[str, Any]) -> bool:
        """All or nothing, even if the game is killed. Shops that `progress` lacks stay as they are."""
        if not self._keeps_progress or self.barrier() is not None or not self._settle_import():
            return False
        slots = [slot for slot in self._shops() if slot.form.name in progress]
        is_ready = (
            all(slot.stage_import(progress[slot.form.name]) for slot in slots)
            and self._keep_replaced()
            and self._put(IMPORT_MARK, {})
        )
        if is_ready:
            for slot in slots:
                slot.accept_import(progress[slot.form.name])
        self._settle_import()
        return is_ready

    def _settle_import(self) -> bool:
        return all(slot.settle_import() for slot in self._shops()) and self._folder.remove(IMPORT_MARK)

    def _keep_replaced(self) -> bool:
        return not self.progress() or self._put(unused_name(self._folder, REPLACED), self.pack())

    def _put(self, name: str, document: dict[str, Any]) -> bool:
        return self._folder.write("import.tmp", document) and self._folder.move("import.tmp", name)

    def _shops(self) -> list[Slot]:
        return [slot for slot in self._slots.values() if slot.form.is_progress]
