"""The files that let a browser install the site and keep it."""

import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

FORMAT = 1
LISTING = "wildhand-offline.json"
# A service worker answers only for its own folder, so it lies beside the pages.
SERVICE_WORKER = "offline-worker.js"
MANIFEST = "wildhand-app.json"

_HERE = Path(__file__).parent
_ICONS = {"192": (192, "any"), "512": (512, "any"), "maskable": (512, "maskable")}


def offline_files(folder: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """What to add to a site's `files`, once those are final. `folder` is its own folder."""
    app = {f"icons/{path.name}": path.read_bytes() for path in sorted(_HERE.glob("icons/*.png"))}
    app[MANIFEST] = _manifest()
    return app | {
        SERVICE_WORKER: (_HERE / SERVICE_WORKER).read_bytes(),
        LISTING: _listing(folder, {**files, **app}),
    }


def _listing(folder: str, files: Mapping[str, bytes]) -> bytes:
    listed = [
        {"name": name, "bytes": len(content), "sha256": sha256(content).hexdigest()}
        for name, content in sorted(files.items())
    ]
    # The folder's name does not cover the pages, and this does.
    build = sha256(json.dumps(listed).encode()).hexdigest()[:10]
    listing = {"format": FORMAT, "folder": folder, "build": build, "files": listed}
    return json.dumps(listing).encode()


def _manifest() -> bytes:
    icons = [
        {"src": f"icons/{name}.png", "sizes": f"{px}x{px}", "type": "image/png", "purpose": purpose}
        for name, (px, purpose) in _ICONS.items()
    ]
    # With no `id`, the app is known by its `start_url`, which keeps two sites on one host apart.
    manifest = {
        "name": "Wildhand",
        "short_name": "Wildhand",
        "description": "A biology course that you learn by playing three wildlife card games.",
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": "#fbf6e9",
        "theme_color": "#14402f",
        "icons": icons,
    }
    return json.dumps(manifest).encode()
