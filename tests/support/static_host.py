"""A web host that only hands out files, under a path of its own, on loopback."""

import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.support.server import HOST


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self._host = host
        super().__init__(*arguments, directory=host.folder)

    def do_GET(self):
        self._host.asked.append(self.path)
        self._host.before_answer(self.path)
        if not self._host.up:
            self.close_connection = True
        elif not self.path.startswith(self._host.path):
            self.send_error(404)
        else:
            self.path = "/" + self.path.removeprefix(self._host.path)
            with suppress(ConnectionError):
                super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # so that only the service worker can make a page work offline
        super().end_headers()

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class StaticHost:
    """While it is not `up`, it hangs up on every request."""

    def __init__(self, folder, path="/some/where/"):
        self.folder, self.path = folder, path
        self.up = True
        self.asked = []
        self.before_answer = lambda path: None
        self._server = _Server((HOST, 0), partial(_Files, self))
        self.port = self._server.server_port

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
