"""Downloads that pick up where they stopped and are checked before anyone uses them."""

import hashlib
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

from tools.launcher.errors import LauncherError
from tools.launcher.progress import Progress, notice

SECONDS_OF_SILENCE = 20
ATTEMPTS = 3
CHUNK_BYTES = 1 << 16


def fetch_text(url: str) -> str:
    try:
        with urlopen(url, timeout=SECONDS_OF_SILENCE) as response:
            body: bytes = response.read()
    except (OSError, HTTPException) as error:
        raise _failure(url, error) from error
    return body.decode("utf-8", errors="replace")


def download(url: str, destination: Path, sha512: str) -> None:
    """Makes `destination` appear only when it is whole and matches `sha512`."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    partial = destination.with_name(destination.name + ".part")
    resumed = partial.exists()
    _complete(url, partial)
    with partial.open("rb") as file:
        intact = hashlib.file_digest(file, "sha512").hexdigest() == sha512.lower()
    if intact:
        partial.replace(destination)
        return
    partial.unlink()
    if not resumed:
        raise LauncherError(f"{url} does not match its SHA-512 checksum, so it was thrown away")
    notice("  The part downloaded earlier was damaged; starting over.")
    download(url, destination, sha512)


def _complete(url: str, partial: Path) -> None:
    for attempt in range(1, ATTEMPTS + 1):
        try:
            _append_remainder(url, partial)
        except (OSError, HTTPException) as error:
            if attempt == ATTEMPTS or isinstance(error, HTTPError):
                raise _failure(url, error) from error
            notice(f"  The download broke off ({_reason(error)}); resuming.")
        else:
            return


def _append_remainder(url: str, partial: Path) -> None:
    have = partial.stat().st_size if partial.exists() else 0
    request = Request(url, headers={"Range": f"bytes={have}-"} if have else {})
    try:
        response = urlopen(request, timeout=SECONDS_OF_SILENCE)
    except HTTPError as error:
        if have and error.code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            return  # Nothing remains.
        raise
    if response.status != HTTPStatus.PARTIAL_CONTENT:
        have = 0  # This server cannot resume, and is sending everything.
    length = response.headers.get("Content-Length")
    total = have + int(length) if length else None
    label = f"{partial.stem} ({total / 1e6:.0f} MB)" if total else partial.stem
    with response, partial.open("ab" if have else "wb") as file, Progress(label) as progress:
        while chunk := response.read1(CHUNK_BYTES):
            have += file.write(chunk)
            file.flush()
            if total:
                progress.show(have / total)
    if total and have < total:
        raise ConnectionError(f"the connection closed after {have} of {total} bytes")


def _failure(url: str, error: Exception) -> LauncherError:
    return LauncherError(f"could not download {url}: {_reason(error)}")


def _reason(error: Exception) -> str:
    if isinstance(error, HTTPError):
        return f"HTTP {error.code} {error.reason}"
    return str(error.reason if isinstance(error, URLError) else error)
