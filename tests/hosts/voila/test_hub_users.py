import pytest

from support.hosts import host_with

HUB = {
    "JUPYTERHUB_USER": "ms@school",
    "JUPYTERHUB_BASE_URL": "/jupyter/",
    "JUPYTERHUB_SERVICE_PREFIX": "/jupyter/user/ms@school/",
}
PAGE = "voila/render/index.ipynb"


@pytest.mark.parametrize(
    ("here", "more"),
    [
        ("https://hub.example/jupyter/user/ms@school/", {}),
        ("https://hub.example/jupyter/user/ms%40school/", {}),
        (
            "https://hub.example/jupyter/user/ms@school/named/",
            {"JUPYTERHUB_SERVICE_PREFIX": "/jupyter/user/ms@school/named/"},
        ),
        (
            "https://ms.hub.example/jupyter/user/ms@school/",
            {"JUPYTERHUB_HOST": "https://hub.example"},
        ),
    ],
)
def test_a_link_for_students_names_no_user(here, more, monkeypatch):
    host = host_with(monkeypatch, HUB | more)
    shared = "https://hub.example/jupyter/hub/user-redirect/voila/render/"
    assert host.account == "ms@school"
    homework = host.students_link("index", f"{here}{PAGE}?token=secret", "homework=01")
    assert homework.address == f"{shared}index.ipynb?homework=01"
    assert (
        host.students_link("play_own_deck", here + PAGE).address == f"{shared}play_own_deck.ipynb"
    )


def test_binders_made_up_users_share_the_browsers_work(monkeypatch):
    assert host_with(monkeypatch, HUB | {"BINDER_REQUEST": "v2/gh/a/b/HEAD"}).account == ""
