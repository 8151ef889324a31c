"""A static host on loopback that a test can take down, or make lose a file."""

import threading
from fnmatch import fnmatch

from tools.launcher.static_server import QuietHandler, StaticServer


class Handler(QuietHandler):
    def do_GET(self):
        host = self.server
        host.requests.append(self.path)
        if host.is_down:
            return
        if fnmatch(self.path, host.held):
            self._send_in_halves(host.go_on.wait)
        elif fnmatch(self.path, host.cut):
            self._send_in_halves(lambda: False)
        else:
            super().do_GET()

    def _send_in_halves(self, may_go_on):
        with self.send_head() as file:
            contents = file.read()
        self.wfile.write(contents[: len(contents) // 2])
        if may_go_on():
            self.wfile.write(contents[len(contents) // 2 :])


class Host(StaticServer):
    def __init__(self, folder):
        super().__init__(folder, 0, Handler)
        self.requests = []
        self.is_down = False
        self.cut = ""
        """Files of this pattern break off halfway."""
        self.held = ""
        """And these wait there for `go_on`."""
        self.go_on = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.go_on.set()
        self.shutdown()
        self.server_close()
