"""The files that keep their names from version to version. The pages are the server's own, with other addresses."""

import json

from scripts.pocket_edition.tools import SOURCE, Failed
from sixes.web.page import with_languages

_STATIC = SOURCE / "web" / "static"
# A static host sends no policy of its own.
_HEAD = """  <meta http-equiv="Content-Security-Policy" content="{policy}" />
    <meta name="theme-color" content="#b5342a" />
    <link rel="manifest" href="manifest.webmanifest" />
    <link rel="apple-touch-icon" href="/static/pocket/icon-512.png" />
    <link rel="stylesheet" href="/static/pocket/pocket.css" />
  </head>""".format(
    policy="default-src 'self'; img-src 'self' data: blob:; connect-src 'self' blob:; object-src 'none'; "
    "base-uri 'none'; script-src 'self' 'wasm-unsafe-eval'"
)
_STARTING = """</p>
      <main class="starting">
        <img src="/static/icon.svg" alt="" />
        <h1>Sixes</h1>
        <progress value="0" aria-labelledby="stage"></progress>
        <p class="aside" id="stage">…</p>
      </main>
    </div>"""


def _page(folder: str, source: str, module: str, instead: str) -> bytes:
    page = with_languages((_STATIC / source).read_text("utf-8"))
    for old, new in (
        (f'data-page="/static/{module}"', f'data-page="/static/{instead}"'),
        ("</head>", _HEAD),
        ("</p>\n    </div>", _STARTING),
        ('"/static/', f'"{folder}/static/'),
    ):
        if old not in page:
            raise Failed(f"{source} no longer has {old!r}, so {__file__} needs to follow it.")
        page = page.replace(old, new)
    return page.encode()


def _manifest(folder: str) -> bytes:
    icons = [
        {"src": f"{folder}/static/pocket/icon-{side}.png", "sizes": f"{side}x{side}", "purpose": "any maskable"}
        for side in (192, 512)
    ]
    looks = {"display": "standalone", "background_color": "#f3ecd9", "theme_color": "#b5342a", "icons": icons}
    return json.dumps({"name": "Sixes", "start_url": "./", "scope": "./", **looks}, indent=2).encode()


def files(folder: str) -> dict[str, bytes]:
    return {
        "manifest.webmanifest": _manifest(folder),
        "odds.html": _page(folder, "odds/odds.html", "odds/odds.js", "pocket/odds.js"),
        "index.html": _page(folder, "index.html", "main.js", "pocket/main.js"),
    }
