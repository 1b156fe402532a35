"""What the site's files lead to, and what they give away."""

import gzip
import io
import re
import sys
import zipfile
from html.parser import HTMLParser
from urllib.parse import urlsplit

import pytest

from support.paths import ROOT

pytestmark = pytest.mark.slow


class _Addresses(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.found += [(tag, value) for name, value in attributes if name in ("href", "src")]


def unpacked(name, content):
    if content.startswith(b"\x1f\x8b"):
        yield name, gzip.decompress(content)
    elif name.endswith(".zip"):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            yield from ((f"{name}/{one}", archive.read(one)) for one in archive.namelist())
    else:
        yield name, content


def test_pages_load_only_the_sites_files_and_have_no_dead_link(site_folder):
    pages = list(site_folder.glob("*.html"))
    assert len(pages) >= len(list(ROOT.glob("lessons/*.ipynb")))
    for page in pages:
        for tag, address in _Addresses(page.read_text("utf-8")).found:
            scheme, host, path, *_ = urlsplit(address)
            if scheme or host:
                assert tag == "a" or scheme == "data", (page.name, address)
            elif path:
                assert path[0] != "/" and (site_folder / path).is_file(), (page.name, address)


def test_no_file_holds_a_path_of_the_machine_that_built_it(site_folder):
    ours = [re.escape(f"{folder}/") for folder in (ROOT.as_posix(), sys.prefix)]
    # The build works in a temporary folder, and takes Pyodide from npm's.
    paths = re.compile("|".join([*ours, r"/tmp\w{8}/", "/node_modules/pyodide"]).encode())
    found = {
        name: match[0]
        for file in site_folder.rglob("*")
        if file.is_file()
        for name, content in unpacked(file.name, file.read_bytes())
        if (match := paths.search(content))
    }
    assert found == {}
