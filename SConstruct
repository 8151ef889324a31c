"""What depends on what. `run.py` builds the targets that each command needs.

stubs -> compile -> import -> pack-<platform>
"""

from pathlib import Path

from SCons.Script import DefaultEnvironment

from tools.launcher import build_steps as steps
from tools.launcher.engine.finder import find_engine
from tools.launcher.errors import LauncherError
from tools.launcher.places import build_folder, pack_file
from tools.launcher.platforms import PLATFORMS
from tools.launcher.progress import notice
from tools.launcher.translations import READER

env = DefaultEnvironment(tools=[])
env.SConsignFile(f"{build_folder().name}/signatures")

engine = find_engine()
engine_version = env.Value(engine.version)


def node(file):
    # SCons would read a "$" in a name as the start of a variable.
    return env.File(str(file).replace("$", "$$")) if isinstance(file, Path) else file


def step(name, target, sources, work):
    """Declares that calling `work` makes `target` from `sources`, and that `scons <name>` asks for it."""

    def action(target, source, env):
        try:
            work()
        except LauncherError as error:
            notice(str(error))
            return 1
        return 0

    made = env.Command(node(target), [node(source) for source in sources], action)
    env.Alias(name, made)
    return made


def step_with_receipt(name, receipt, sources, work):
    made = step(name, receipt.file, sources, work)
    if not receipt.holds():
        env.AlwaysBuild(made)
    return made


compiler = steps.compiler_sources()
game = steps.game_sources()
scripts = [file for file in game if file.suffix == ".py"]
assets = [file for file in game if file.suffix not in steps.HEADINGS]
headings = env.Value([steps.heading(file) for file in game if file.suffix in steps.HEADINGS], name="headings")

stubs = step("stubs", steps.STUBS, [engine_version, *compiler], lambda: steps.write_stubs(engine.path))
compiled = step_with_receipt(
    "compile", steps.COMPILED_RECEIPT, [stubs, *compiler, *scripts], steps.compile_scripts
)
imported = step_with_receipt(
    "import",
    steps.IMPORTED_RECEIPT,
    [engine_version, headings, *assets, *sorted(READER.glob("*.py"))],
    lambda: steps.import_assets(engine.path),
)
env.Requires(imported, compiled)
for name, platform in PLATFORMS.items():
    step(
        f"pack-{name}",
        pack_file(name),
        [engine_version, compiled, imported, "export_presets.cfg", "LICENSE", *game],
        lambda name=name, preset=platform.preset: steps.export_pack(engine.path, preset, pack_file(name)),
    )

env.Default(imported)
