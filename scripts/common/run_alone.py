"""Which shop's scene the editor started with F6, if it started one."""

_scene = ""


def scene() -> str:
    return _scene


def note(path: str) -> None:
    global _scene
    _scene = path
