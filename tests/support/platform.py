"""A pretend school platform: a page with scorm-again's API, and a package's lesson in a frame."""

import io
import json
import os
import shutil
from zipfile import ZipFile

import pytest

from support.paths import ROOT
from wildhand.hosts.site.scorm.package import package

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError") } })"""

_PLAYER = """<!DOCTYPE html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<style>body { margin: 0 } iframe { display: block; width: 100vw; height: 100vh; border: 0 }</style>
<script src="scorm12.js"></script>
<script>
var kept = null, isDown = false, refusals = [], finishes = 0;
function enrol(cmi) {
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON(cmi, "cmi");
  const [commit, set] = [API.LMSCommit, API.LMSSetValue];
  API.LMSCommit = (given) => isDown ? "false" : (kept = API.renderCMIToJSONObject().cmi, commit.call(API, given));
  API.LMSSetValue = (name, value) => {
    const reply = set.call(API, name, value);
    if (reply !== "true") refusals.push(name);
    return reply;
  };
  API.on("LMSFinish", () => finishes++);
}
</script><body>"""


def from_npm(name):
    if not (path := ROOT / "node_modules" / name).exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("This test needs: npm install")
    return path


def package_of(site_folder, lessons):
    return package(list(lessons), lambda name: (site_folder / name).read_bytes())


def install(content, folder):
    ZipFile(io.BytesIO(content)).extractall(folder)
    shutil.copy(from_npm("scorm-again/dist/scorm12.js"), folder)
    (folder / "player.html").write_text(_PLAYER)
    return folder


def enrol(page, host, id, name, earlier=None):
    """Open the platform's page for a student. `earlier` is what it kept of their last visit."""
    earlier = earlier or {"core": {}, "suspend_data": ""}
    carried = ("lesson_status", "lesson_location", "score")
    core = {key: value for key, value in earlier["core"].items() if key in carried}
    core |= {"student_id": id, "student_name": name}
    page.goto(host.page("player"))
    page.evaluate(f"enrol({json.dumps({'core': core, 'suspend_data': earlier['suspend_data']})})")


def framed(page, address):
    """Show the address in a frame of this page."""
    add = "src => document.body.appendChild(Object.assign(document.createElement('iframe'), { src, name: 'content' }))"
    frame = page.evaluate_handle(add, address).as_element().content_frame()
    frame.wait_for_url(f"{address}*")
    return frame


def leave(page):
    """Close the lesson. Returns what the platform has kept."""
    page.evaluate("document.querySelector('iframe').src = 'about:blank'")
    page.wait_for_function("finishes === 1")
    assert page.evaluate("refusals") == []
    return page.evaluate("kept")
