"""The static site, built once for a run, and the plainest of hosts for it."""

import os
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from filelock import FileLock

from support.paths import ROOT

PREFIX = "/a-school/wildhand/"
PYODIDE = ROOT / "node_modules/pyodide"
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


def build(*arguments):
    if not PYODIDE.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("The site's tests need: npm install")
    command = [sys.executable, "-m", "wildhand", "build", *arguments, "--pyodide", PYODIDE]
    return subprocess.run(list(map(str, command)), capture_output=True, text=True)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """WILDHAND_SITE names a site that is already built."""
    if given := os.environ.get("WILDHAND_SITE"):
        return Path(given)
    shared = tmp_path_factory.getbasetemp()
    folder = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            done = build(folder)
            assert done.returncode == 0 and "Check:" not in done.stderr, done.stderr
    return folder


@pytest.fixture
def site(site_folder):
    with hosted(site_folder) as host:
        yield host


class PlainHost(ThreadingHTTPServer):
    """Under a sub-path, with no compression, no special headers and few known types."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.asked = folder, []

    @property
    def url(self):
        return f"http://127.0.0.1:{self.server_port}{PREFIX}"

    def page(self, name, query=""):
        return f"{self.url}{name}.html{query}"


class _Handler(SimpleHTTPRequestHandler):
    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def translate_path(self, path):
        self.server.asked.append(path)
        self.directory = str(self.server.folder)
        inside = path.removeprefix(PREFIX) if path.startswith(PREFIX) else "outside-the-site"
        return super().translate_path(f"/{inside}")

    def guess_type(self, path):
        return _TYPES.get(Path(path).suffix, "application/octet-stream")

    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder):
    with PlainHost(folder) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
