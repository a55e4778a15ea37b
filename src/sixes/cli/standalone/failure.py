"""Telling someone who has no terminal why Sixes did not start.

The page is served from memory: the fault may be the disk's, and some browsers cannot read temporary files.
"""

import html
import threading
import webbrowser
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from sixes.cli.language import say, spoken
from sixes.text.messages import _

PATIENCE = 60  # seconds for a browser to start and ask
_PAGE = """<!doctype html><html lang="{lang}">
<meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,"><title>{title}</title>
<body style="max-width: 34em; margin: 3em auto; padding: 0 1em; font: 1.15em/1.5 system-ui; overflow-wrap: anywhere">
<h1>{title}</h1><p>{cause}</p>
"""


def show_failure(cause: str) -> None:
    title = say(_("Sixes could not start"))
    page = _PAGE.format(lang=spoken().code, title=html.escape(title), cause=html.escape(cause)).encode(errors="replace")
    over = threading.Event()

    class Page(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response_only(200)
            self.send_header("Content-Type", "text/html")
            self.send_header("Content-Length", str(len(page)))
            self.end_headers()
            self.wfile.write(page)
            over.set()

    def open_browser(port: int) -> None:
        if not webbrowser.open(f"http://127.0.0.1:{port}/"):
            over.set()

    with ThreadingHTTPServer(("127.0.0.1", 0), Page) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        threading.Thread(target=open_browser, args=[server.server_port], daemon=True).start()
        over.wait(PATIENCE)
        server.shutdown()
