"""Brings a project's compiled/ folder up to date with its Python."""

import ast
import hashlib
import json
import os
import re
import warnings
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path

from .outline import Outline, outline_of
from .refusal import Refusal
from .stubs import STUBS
from .subset import check_subset

OUTPUT = "compiled"
MANIFEST = Path(OUTPUT, ".manifest.json")
FAILURE = Path(OUTPUT, "failure.json")
"""While this exists the runtime stops the game, so that old output never passes for new."""
CACHE = Path(".godot/python")
NOT_IMPORTED = re.compile(r'^importer="(skip|keep)"', re.MULTILINE)
# The stubs of the engine and of Python's built-ins import these, so none of ours can take their place.
RESERVED_MODULES = (
    "godot", "abc", "ast", "builtins", "codecs", "collections", "contextlib", "dataclasses", "email", "enum",
    "importlib", "io", "math", "os", "pathlib", "re", "resource", "subprocess", "sys", "types", "typing",
)  # fmt: skip


@dataclass
class Job:
    """Modules to compile, by name, and where their output goes."""

    files: dict[str, Path]
    root: Path
    """Source paths in messages are relative to this."""
    project: Path
    stubs: Path
    cache: Path

    def shown(self, file: str | Path) -> str:
        path = Path(file).absolute()
        return path.relative_to(self.root).as_posix() if path.is_relative_to(self.root) else str(path)

    def output(self, module: str) -> Path:
        return self.project / OUTPUT / f"{module.replace('.', '/')}.gd"


@dataclass
class Manifest:
    """What the last successful build was made from."""

    compiler: str = ""
    digests: dict[str, str] = field(default_factory=dict)
    outlines: dict[str, dict[str, object]] = field(default_factory=dict)


def find_sources(folder: Path) -> Iterator[Path]:
    """The Python files that the editor would import."""
    for parent, folders, files in os.walk(folder):
        if ".gdignore" in files or "pyvenv.cfg" in files:
            folders.clear()
            continue
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name != "__pycache__")
        for name in sorted(files):
            settings = Path(parent, f"{name}.import")
            if not name.endswith(".py") or name.startswith("."):
                continue
            if not (settings.exists() and NOT_IMPORTED.search(settings.read_text(encoding="utf-8"))):
                yield Path(parent, name)


def module_name(file: Path, root: Path) -> str:
    return ".".join(file.relative_to(root).with_suffix("").parts).removesuffix(".__init__")


def build_project(project: Path) -> list[Refusal]:
    project = project.absolute()
    files = {module_name(file, project): file for file in find_sources(project)}
    return build(Job(files, project, project, project / STUBS, project / CACHE))


def build(job: Job) -> list[Refusal]:
    failure = job.project / FAILURE
    (job.project / OUTPUT).mkdir(exist_ok=True)
    refusals = [Refusal(".", 1, "the last build was interrupted; build again")]
    try:
        refusals = sorted({Refusal(job.shown(r.file), r.line, r.message) for r in update(job)})
    finally:
        if refusals:
            write(failure, json.dumps([str(refusal) for refusal in refusals]))
        else:
            failure.unlink(missing_ok=True)
    return refusals


def compiler_digest(stubs: Path) -> str:
    files = [*sorted(Path(__file__).parent.rglob("*.py")), stubs]
    return hashlib.sha256(
        str([(file.stat().st_size, file.stat().st_mtime_ns) for file in files]).encode()
    ).hexdigest()


def read_manifest(job: Job) -> Manifest:
    try:
        manifest = Manifest(**json.loads((job.project / MANIFEST).read_text(encoding="utf-8")))
    except (OSError, ValueError, TypeError):
        return Manifest()
    return manifest if manifest.compiler == compiler_digest(job.stubs) else Manifest()


def update(job: Job) -> list[Refusal]:
    old = read_manifest(job)
    contents = {module: file.read_bytes() for module, file in job.files.items()}
    digests = {module: hashlib.sha256(content).hexdigest() for module, content in contents.items()}
    stale = {m for m in job.files if digests[m] != old.digests.get(m) or not job.output(m).exists()}
    if not stale and digests.keys() == old.digests.keys() and old.compiler:
        return []
    outlines = {module: Outline(**old.outlines[module]) for module in job.files.keys() - stale}  # type: ignore[arg-type]
    refusals: list[Refusal] = []
    for module in stale:
        refusals += parse(job, module, contents[module], outlines)
    if len(outlines) < len(job.files):
        return refusals
    new = Manifest(
        compiler_digest(job.stubs), digests, {m: asdict(outline) for m, outline in outlines.items()}
    )
    is_reshaped = any(old.outlines.get(m, outline) != outline for m, outline in new.outlines.items())
    if is_reshaped or old.digests.keys() - digests.keys():
        stale = set(job.files)
    # mypy's cache is about to move on; if this build fails, the next cannot ask it what is out of date.
    (job.project / MANIFEST).unlink(missing_ok=True)
    from .translate import translate  # mypy takes a moment to import, which an up-to-date build skips.

    texts = {module: contents[module].decode("utf-8-sig") for module in stale}
    scripts, refusals = translate(job, texts, outlines, refusals)
    if not refusals:
        publish(job, scripts, new)
    return refusals


def parse(job: Job, module: str, content: bytes, outlines: dict[str, Outline]) -> list[Refusal]:
    file = str(job.files[module])
    if "." in job.files[module].stem or module.partition(".")[0] in RESERVED_MODULES:
        return [Refusal(file, 1, f"a module cannot be named {module}; rename the file")]
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(content.decode("utf-8-sig"), file, feature_version=(3, 11))
            compile(tree, file, "exec")  # Finds a stray `break`, `await` or `nonlocal`.
    except UnicodeDecodeError as error:
        return [
            Refusal(
                file, content.count(b"\n", 0, error.start) + 1, "this is not UTF-8; save the file as UTF-8"
            )
        ]
    except (SyntaxError, ValueError, RecursionError) as error:
        line, reason = getattr(error, "lineno", None) or 1, getattr(error, "msg", error)
        return [Refusal(file, line, f"{reason}; write valid Python 3.11")]
    package = module if job.files[module].stem == "__init__" else module.rpartition(".")[0]
    outlines[module] = outline_of(tree, package, job.files)
    return list(check_subset(tree, file, set(job.files)))


def publish(job: Job, scripts: dict[str, str], manifest: Manifest) -> None:
    for module, script in scripts.items():
        write(job.output(module), script)
    for orphan in set((job.project / OUTPUT).rglob("*.gd")) - set(map(job.output, job.files)):
        orphan.unlink()
        orphan.with_suffix(".gd.uid").unlink(missing_ok=True)
    write(job.project / MANIFEST, json.dumps(asdict(manifest)))


def write(file: Path, text: str) -> None:
    """Leaves an unchanged file alone, and never shows a half-written one."""
    if not file.exists() or file.read_bytes() != text.encode():
        file.parent.mkdir(parents=True, exist_ok=True)
        unfinished = file.with_name(f".{file.name}.{os.getpid()}")
        unfinished.write_bytes(text.encode())
        unfinished.replace(file)
