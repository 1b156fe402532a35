"""Serving the widgets' files, compressed and cacheable, the same way on every kind of server."""

import gzip
from functools import lru_cache
from pathlib import PurePath
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.utils import url_path_join
from tornado import web

from wildhand.ui.shared.assets import asset_files, read_asset

_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".ttf": "font/ttf"}


@lru_cache(maxsize=512)
def _compressed(name: str, _version: str) -> bytes:
    return gzip.compress(read_asset(name), compresslevel=6)


class AssetHandler(web.RequestHandler):
    _version = ""

    # The files are public, and JupyterHub would refuse an import, which carries no XSRF token.
    @allow_unauthenticated
    def get(self, name: str) -> None:
        files = asset_files(name)
        if not files:
            self.set_status(404)
            return
        self._version = f"{hash(tuple(path.stat().st_mtime_ns for path in files)):x}"
        suffix = PurePath(name).suffix
        self.set_header("Content-Type", _TYPES[suffix])
        self.set_header("Vary", "Accept-Encoding")
        # Code must match the kernel's release, so browsers check it. A day-old picture is fine.
        self.set_header(
            "Cache-Control", "no-cache" if suffix in (".js", ".css") else "max-age=86400"
        )
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.finish(_compressed(name, self._version))
        else:
            self.finish(read_asset(name))

    def compute_etag(self) -> str:
        return f'W/"{self._version}"'


def asset_route(base_url: str) -> tuple[str, Any]:
    return url_path_join(base_url, r"/wildhand/static/(.*)"), AssetHandler
