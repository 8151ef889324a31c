"""Text that was wrapped for a terminal, made fit to wrap again at any width."""

FULL_LINE = 55
"""A shorter line was ended on purpose, as a heading or an item of a list is."""


def unwrapped(text: str) -> str:
    pieces: list[str] = []
    runs_on = False
    for raw in text.strip().split("\n"):
        line = raw.strip()
        if len(line) > 3 and not line.strip("-=*_"):
            # A rule as wide as a terminal.
            line = line[:3]
        pieces.append(" " if runs_on and line and not line.startswith(("Copyright", "* ", "- ")) else "\n")
        pieces.append(line)
        runs_on = len(raw) >= FULL_LINE and len(line) > 3
    return "".join(pieces[1:])
