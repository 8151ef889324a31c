"""A loopback stand-in for the site that Godot's releases come from."""

import hashlib
import io
import random
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from zipfile import ZipFile

from tools.launcher.engine import official

EDITOR_ARCHIVE, EDITOR = official.download_for(sys.platform, official.architecture())
PIECE = 50_000


def zipped(files):
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in {**files, "bulk": random.Random(1).randbytes(8 * PIECE)}.items():
            archive.writestr(name, content)
    return buffer.getvalue()


class ReleaseServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), ReleaseRequest)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = {}
        self.checksums = {}
        self.downloads = []
        """The first byte asked for, for each request of an archive."""
        self.resumes = True
        self.hangs_up = False
        """Whether each answer breaks off after its first piece."""
        self.flowing = threading.Event()
        """While it is clear, each answer stalls after its first piece."""
        self.flowing.set()
        self.publish(EDITOR_ARCHIVE, zipped({EDITOR: "#!/bin/sh\necho 4.6.3.stable.official.0123abc\n"}))

    def publish(self, name, content):
        self.files[name] = content
        self.checksums[name] = hashlib.sha512(content).hexdigest()


class ReleaseRequest(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.removeprefix(f"/{official.RELEASE}/")
        if name == "SHA512-SUMS.txt":
            self.answer(
                200, "".join(f"{sum}  {file}\n" for file, sum in self.server.checksums.items()).encode()
            )
        elif name in self.server.files:
            self.send_archive(self.server.files[name])
        else:
            self.send_error(404)

    def send_archive(self, content):
        start = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").removesuffix("-"))
        self.server.downloads.append(start)
        if not start or not self.server.resumes:
            self.answer(200, content)
        elif start < len(content):
            self.answer(206, content[start:])
        else:
            self.send_error(416)

    def answer(self, status, body):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:PIECE])
        if len(body) > PIECE and not self.server.hangs_up:
            self.server.flowing.wait()
            self.wfile.write(body[PIECE:])

    def log_message(self, *_):
        pass
