"""The main loop, which exists before the main scene is loaded."""

from godot import OS, Resource, ResourceLoader, SceneTree, Texture2D, WorkerThreadPool, exposed, load

SHEET = "res://assets/icons/sheet.svg"
SLOW_TO_LOAD = [
    "res://assets/fonts/NanumSquareRoundB.ttf",
    "res://assets/fonts/Jua-Regular.ttf",
    "res://assets/textures/postcard.webp",
    "res://assets/audio/common/button.ogg",
]
"""In the order that the main scene asks for them. One that an artist has moved is simply passed over."""
TABLES = "res://locale"


@exposed
class HeadStart(SceneTree):
    """Unpacks the title's files on a second core, while the first is parsing the title's scripts."""

    def __init__(self) -> None:
        super().__init__()
        self._unpacked: list[Resource] = []
        self._task = WorkerThreadPool.add_task(self._unpack, True) if OS.has_feature("threads") else None

    def _initialize(self) -> None:
        if self._task is not None:
            WorkerThreadPool.wait_for_task_completion(self._task)
        # By then the scene holds whatever it still needs.
        self.root.ready.connect(self._let_go)

    def _unpack(self) -> None:
        sheet = self._hold(SHEET)
        # Measuring it draws it, at the scale of a new desktop window. A phone's scale is not known yet.
        if isinstance(sheet, Texture2D) and OS.has_feature("pc"):
            sheet.get_size()
        for path in SLOW_TO_LOAD:
            self._hold(path)
        for file in ResourceLoader.list_directory(TABLES):
            self._hold(f"{TABLES}/{file}")

    def _hold(self, path: str) -> Resource | None:
        resource = load(path) if ResourceLoader.exists(path) else None
        if resource is not None:
            self._unpacked.append(resource)
        return resource

    def _let_go(self) -> None:
        self._unpacked.clear()
