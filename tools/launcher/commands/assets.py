"""`run.py assets`"""

from tools.launcher.arguments import CommandParser
from tools.launcher.environment import prepared_python
from tools.launcher.processes import run_openly

SUMMARY = "Make the generated models, textures and audio again. Files that an artist changed are kept."


def main(arguments: list[str]) -> int:
    parser = CommandParser("assets", SUMMARY)
    parser.add_argument(
        "families", nargs="*", metavar="FAMILY", help="only this module or folder of tools/assets/recipes"
    )
    families = parser.parse_args(arguments).families
    return run_openly([prepared_python("assets"), "-m", "tools.assets", *families])
