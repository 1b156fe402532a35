"""A kernel as the widgets' host: under Voilà, Binder, JupyterHub or JupyterLab."""

import os
import re
from functools import cached_property
from typing import TYPE_CHECKING
from urllib.parse import unquote, urljoin, urlsplit

from wildhand.classroom.visitor import visitor
from wildhand.ui.shared.addresses import link_beside
from wildhand.ui.shared.host import Host, Reach, StudentsLink
from wildhand.ui.shared.page_services import PageServices

if TYPE_CHECKING:
    from wildhand.classroom.link import ClassLink

_BINDER_HOME = "voila%2Frender%2Flessons%2Findex.ipynb"


class KernelHost(Host):
    page_suffix = ".ipynb"

    def __init__(self) -> None:
        self.services = self._page_services()
        self._binder_request = os.environ.get("BINDER_REQUEST", "")
        # Binder is a hub too, but makes up a new user for each session.
        self.account = "" if self._binder_request else os.environ.get("JUPYTERHUB_USER", "")

    @cached_property
    def classroom(self) -> "ClassLink | None":
        if (who := visitor()) is None:
            return None
        # Outside a class, none of that code is loaded.
        from wildhand.classroom.link import ClassLink

        return ClassLink(who)

    def _page_services(self) -> PageServices:
        if self.classroom is None or self.classroom.visitor.is_teacher:
            return PageServices(self)
        from wildhand.ui.classroom.student_services import StudentServices

        return StudentServices(self, self.classroom)

    def students_link(self, page: str, here: str, query: str = "") -> StudentsLink:
        file = page + self.page_suffix
        if self._binder_request:
            return StudentsLink("", Reach.NOBODY)
        if self.classroom:
            who = self.classroom.visitor
            query = "&".join(filter(None, [query, f"token={who.code}"]))
            return StudentsLink(f"{who.address}voila/render/{file}?{query}", Reach.THE_CLASS)
        link = link_beside(here, file, query)
        return link._replace(address=_for_any_user(link.address)) if self.account else link

    def relaunch_link(self) -> str | None:
        binder, request = os.environ.get("BINDER_LAUNCH_HOST"), self._binder_request
        return f"{binder}{request}?urlpath={_BINDER_HOME}" if binder and request else None

    def repository(self) -> tuple[str, str] | None:
        found = re.match(r"/?v2/gh/([^/]+/[^/]+)/(.*)", self._binder_request)
        return (found[1], unquote(found[2])) if found else None


def _for_any_user(address: str) -> str:
    """An address on this user's server, as one that the hub leads to each visitor's own."""
    own = os.environ.get("JUPYTERHUB_SERVICE_PREFIX", "/")
    parts = urlsplit(address)
    if not unquote(parts.path).startswith(unquote(own)):
        return address
    page = parts.path.split("/", own.count("/"))[-1]
    # A hub names its host only where each user has a subdomain.
    hub = os.environ.get("JUPYTERHUB_HOST", "") + os.environ.get("JUPYTERHUB_BASE_URL", "/")
    query = f"?{parts.query}" if parts.query else ""
    return urljoin(address, f"{hub}hub/user-redirect/{page}{query}")
