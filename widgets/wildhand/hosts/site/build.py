"""The whole course as files: a page for each notebook, and one folder with all that they load."""

import json
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from wildhand.charts.chart import LazyChart
from wildhand.charts.stored import chart_file
from wildhand.course.folder import course_folder, is_usable, notebooks_in
from wildhand.course.outline import course
from wildhand.hosts.site.notebooks import BuiltPage, run_notebook
from wildhand.hosts.site.offline.files import offline_files
from wildhand.hosts.site.pages import page_html
from wildhand.hosts.site.python_bundle import APP, Bundle, python_bundle
from wildhand.ui.shared.assets import asset_names, read_asset

_WORKER_SCRIPTS = ("worker.js", "static-data.mjs")


@dataclass(frozen=True)
class Site:
    # Named after its content, so that a page never loads a file of another build.
    folder: str
    # By their paths in the site.
    files: dict[str, bytes]
    # The cells that failed. Each shows a notice in its place.
    faults: list[str]


def build_site(node: str, pyodide: Path, say: Callable[[str], None]) -> Site:
    drawn = Bundle()
    with tempfile.TemporaryDirectory() as stage, ThreadPoolExecutor() as pool:
        freezing = pool.submit(python_bundle, node, pyodide, Path(stage), say)
        pages = _run_notebooks(drawn, say)
        python = freezing.result()
    own = {name: read_asset(name) for name in asset_names()} | python.files | drawn.files
    for name in _WORKER_SCRIPTS:
        # Node needs the ending .mjs, and many web hosts give it no type.
        script = Path(__file__).with_name(name).read_bytes()
        own[name.replace(".mjs", ".js")] = script.replace(b'.mjs"', b'.js"')
    contents = {
        "bytes": len(own["python/wasm.bin"]) + len(own["python/snapshot.bin"]),
        "lock": python.lock,
        "on_demand": python.on_demand | drawn.on_demand,
    }
    own["python/contents.json"] = json.dumps(contents).encode()
    folder = f"wildhand-{sha256(b''.join(own.values())).hexdigest()[:10]}"
    files = {f"{folder}/{name}": content for name, content in own.items()}
    files |= {f"{page.name}.html": page_html(page, folder, own) for page in pages}
    files |= offline_files(folder, files)
    return Site(folder, files, [fault for page in pages for fault in page.faults])


def _run_notebooks(drawn: Bundle, say: Callable[[str], None]) -> list[BuiltPage]:
    paths, pages = list(filter(is_usable, notebooks_in(course_folder()))), []
    for number, path in enumerate(paths, 1):
        say(f"Page {number} of {len(paths)}: {path.stem}")
        pages.append(run_notebook(path, drawn))
    for lesson in course().values():
        for id, chart in lesson.all_of(LazyChart).items():
            inside = lesson.drawn_chart(id).relative_to(course_folder()).as_posix()
            name = f"charts/{lesson.name}/{id}.json"
            try:
                drawn.offer(f"{APP}/wildhand/lessons/{inside}", name, chart_file(chart.draw()))
            except Exception as error:
                say(f"Check: {lesson.path.name}, chart {id}: {error}")
    return pages
