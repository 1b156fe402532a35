"""A plain file host on loopback, like GitHub Pages: a sub-path, gzip, and ten minutes' caching."""

import gzip
import mimetypes
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

PREFIX = "/a-school/wildhand/"


class FileHost(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        # Packed beforehand, as a real host's work does not fall on the visitor's processor.
        self.files = {
            PREFIX + path.relative_to(folder).as_posix(): gzip.compress(path.read_bytes(), 6)
            for path in folder.rglob("*")
            if path.is_file()
        }
        # The size of each body sent. A page's own count would miss what its worker fetches.
        self.sent = []

    def page(self, name, query=""):
        return f"http://127.0.0.1:{self.server_port}{PREFIX}{name}.html{query}"


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        path = unquote(urlsplit(self.path).path)
        if (body := self.server.files.get(path)) is None:
            self.send_error(404)
            return
        tag = f'"{hash(body):x}"'
        is_known = self.headers["If-None-Match"] == tag
        self.send_response(304 if is_known else 200)
        self.send_header("ETag", tag)
        self.send_header("Cache-Control", "max-age=600")
        self.send_header(
            "Content-Type", mimetypes.guess_type(path)[0] or "application/octet-stream"
        )
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if not is_known:
            self.server.sent.append(len(body))
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def file_host(folder):
    with FileHost(folder) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
