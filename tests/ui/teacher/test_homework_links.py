import json
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from support.hand_ins import FIRST_LESSON
from support.paths import SAMPLES
from wildhand.classroom.visitor import Visitor
from wildhand.core.errors import Refusal
from wildhand.homework.setting import binder_link, homework_in, lessons_numbered
from wildhand.ui.shared.addresses import is_this_computer
from wildhand.ui.shared.widget import Stored
from wildhand.ui.student.course_map import CourseMap
from wildhand.ui.teacher.homework import SetHomework

STORED = json.loads((SAMPLES / "homework-1.json").read_text("utf-8"))
LOCAL = "http://127.0.0.1:8866/voila/render/index.ipynb"


def server_link(index=LOCAL):
    return SetHomework().link([FIRST_LESSON.name], "server", "", "", index)


def join(monkeypatch, is_teacher):
    who = Visitor(Path("class"), is_teacher, "device", "OTTER7", "http://school.test:8866/")
    for name, value in who.to_environment().items():
        monkeypatch.setenv(name, value)


def map_state(work):
    widget = CourseMap()
    widget.restore(Stored(None, work, 1))
    return widget.state


@pytest.mark.parametrize(
    ("repository", "ref", "path"),
    [
        ("my-school/wildhand", "", "my-school/wildhand/HEAD"),
        (" https://github.com/a/b.c.git/ ", "v1.0", "a/b.c/v1.0"),
        ("github.com/a/b/tree/year/7", "", "a/b/year%2F7"),
        ("git@github.com:a/b.git", "main", "a/b/main"),
    ],
)
def test_a_binder_link_opens_the_map_with_the_homework(repository, ref, path):
    link = urlsplit(binder_link(repository, ref, lessons_numbered("3, 01")))
    assert (link.netloc, link.path) == ("mybinder.org", f"/v2/gh/{path}")
    assert parse_qs(link.query) == {"urlpath": ["voila/render/lessons/index.ipynb?homework=01,03"]}


@pytest.mark.parametrize("repository", ["b", "a/..", "a/b?x=1", "a b/c", "https://other.test/a/b"])
def test_anything_but_a_repository_is_refused(repository):
    with pytest.raises(Refusal, match="not a GitHub repository"):
        binder_link(repository, "", [FIRST_LESSON])


@pytest.mark.parametrize("ref", ["../x", "a b", "a?b", "main/", "a..b"])
def test_anything_but_a_ref_is_refused(ref):
    with pytest.raises(Refusal, match="not a branch"):
        binder_link("a/b", ref, [FIRST_LESSON])


def test_a_link_to_this_computer_says_so():
    assert "no use to students" in server_link()["warning"]
    assert all(is_this_computer(f"http://{host}:1/") for host in ("localhost", "[::1]", "0.0.0.0"))
    assert not server_link("http://school.test/voila/render/index.ipynb")["warning"]
    with pytest.raises(Refusal, match="JupyterLab"):
        server_link(None)


def test_a_class_link_has_the_network_address_and_the_code(monkeypatch):
    join(monkeypatch, is_teacher=True)
    made = server_link()
    assert (
        made["link"] == "http://school.test:8866/voila/render/index.ipynb?homework=01&token=OTTER7"
    )
    assert made["qr"].startswith("data:image/png") and not made["warning"]


def test_on_binder_the_link_is_to_the_repository_and_never_to_the_session(monkeypatch):
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/my-school/wildhand/year%2F7")
    widget = SetHomework()
    widget.restore(Stored(None, {}, 1))
    assert list(widget.state["chosen"].values()) == [[], "binder", "my-school/wildhand", "year/7"]
    with pytest.raises(Refusal, match="yours alone"):
        server_link()


def test_stored_homework_of_the_first_format_still_opens():
    assert homework_in(STORED["homework"]) == lessons_numbered("3")
    widget = SetHomework()
    widget.restore(Stored(STORED["teacher/homework"], {}, 1))
    assert widget.state["chosen"]["repository"] == "my-school/wildhand"


def test_the_map_leads_to_the_homework_until_it_is_put_away():
    assert map_state(STORED)["onward"] == STORED["homework"]["lessons"][0]
    for homework in (STORED["homework"] | {"put_away": True}, "damaged"):
        state = map_state({"homework": homework})
        assert (state["homework"], state["onward"]) == ([], FIRST_LESSON.name)


@pytest.mark.parametrize("is_teacher", [False, True])
def test_in_class_only_the_teacher_sees_the_teachers_link(monkeypatch, is_teacher):
    join(monkeypatch, is_teacher)
    state = map_state({})
    assert (state["in_class"], state["may_teach"]) == (True, is_teacher)
