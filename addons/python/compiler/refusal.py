"""Why a program was not compiled."""

from dataclasses import dataclass

COMPILER_FAULT = "the compiler cannot translate this"


@dataclass(frozen=True, order=True)
class Refusal:
    file: str
    line: int
    message: str

    @property
    def may_be_an_echo(self) -> bool:
        """Whether this could be a mere consequence of another error in the same file."""
        return "is not known" in self.message or self.message.startswith(COMPILER_FAULT)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class Unsupported(Exception):
    """Raised while lowering. The enclosing statement records it, and lowering goes on with the next."""

    def __init__(self, what: str, instead: str) -> None:
        super().__init__(f"{what}; {instead}")
        self.line: int | None = None
