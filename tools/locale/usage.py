"""Which keys the game asks for, going by its scripts, scenes, resources and web page."""

import re
from dataclasses import dataclass
from pathlib import Path

SOURCES = {"scripts": ("*.py",), "scenes": ("*.tscn",), "assets": ("*.tres",), "tools/web": ("*.*",)}
KEY = r"[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+"
NAMED_KEY = re.compile(rf"""(?:["']|\{{\{{|\bwords\.)({KEY})\b(?!\{{)""")
"""In quotes, or as the web page names one: {{KEY}} and words.KEY."""
SURELY_A_KEY = re.compile(rf'(?:\b(?:say|plain)\(\s*|text = )"({KEY})"')
KEY_TEMPLATE = re.compile(r'f"([A-Z][A-Z0-9]*_(?:[A-Z0-9_]|\{[^{}"]*\})*)"')
ENUM = re.compile(r"^class (\w+)\(\w*Enum\):\n((?:    .*\n|\n)*)", re.MULTILINE)
MEMBER = re.compile(r"^    ([A-Z][A-Z0-9_]*) = ", re.MULTILINE)
NAME = re.compile(r'"(\w+)"|^\s+([A-Z][A-Z0-9_]*) = ', re.MULTILINE)
"""What can fill a key's template: a string, or a member of an enum."""


@dataclass(frozen=True)
class Usage:
    named: dict[str, Path]
    """Strings that look like keys, each with a file that holds it."""
    certain: set[str]
    """Those that are shown to the player, and so can be nothing but keys."""
    templates: list[re.Pattern[str]]
    names: set[str]

    def uses(self, key: str) -> bool:
        """A key made as f"JOB_{job.name}" counts if the sources also hold the name that fills the gap."""
        fillings = (found.groups() for template in self.templates if (found := template.fullmatch(key)))
        return key in self.named or any(self.names.issuperset(parts) for parts in fillings)

    def asked_for(self, areas: set[str]) -> dict[str, Path]:
        """The keys that must have a row. Other strings in capitals, such as a variable's name, need none."""
        return {key: file for key, file in self.named.items() if key in self.certain or area(key) in areas}


def area(key: str) -> str:
    return key.partition("_")[0]


def scan(project: Path) -> Usage:
    sources = {
        file.relative_to(project): file.read_text("utf-8", "replace")
        for folder, patterns in SOURCES.items()
        for pattern in patterns
        for file in sorted((project / folder).rglob(pattern))
        if file.suffix != ".pyc"
    }
    everything = "\n".join(sources.values())
    named = {key: file for file, source in sources.items() for key in NAMED_KEY.findall(source)}
    by_member = {key: file for file in sources for key in _enum_keys(file, sources)}
    return Usage(
        named=named | by_member,
        certain={*SURELY_A_KEY.findall(everything), *by_member},
        templates=[re.compile(re.sub(r"\{.*?\}", "(.+)", key)) for key in KEY_TEMPLATE.findall(everything)],
        names={(string or member).upper() for string, member in NAME.findall(everything)},
    )


def _enum_keys(file: Path, sources: dict[Path, str]) -> list[str]:
    """A key made as f"JOB_{job.name}" needs a row for each member of that shop's enum Job."""
    is_shared = "common" in file.parts
    in_reach = [source for other, source in sources.items() if is_shared or other.parts[:2] == file.parts[:2]]
    return [
        f"{enum.upper()}_{member}"
        for enum, body in ENUM.findall(sources[file])
        if any(f'f"{enum.upper()}_{{{enum.lower()}.name}}"' in source for source in in_reach)
        for member in MEMBER.findall(body)
    ]
