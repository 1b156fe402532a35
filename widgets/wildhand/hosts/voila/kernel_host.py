"""A kernel as the widgets' host: under Voilà, Binder, JupyterHub or JupyterLab."""

import os
import re
from functools import cached_property
from typing import TYPE_CHECKING
from urllib.parse import unquote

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
        self.services = PageServices(self)
        self._binder_request = os.environ.get("BINDER_REQUEST", "")

    @cached_property
    def classroom(self) -> "ClassLink | None":
        if (who := visitor()) is None:
            return None
        # Outside a class, none of that code is loaded.
        from wildhand.classroom.link import ClassLink

        return ClassLink(who)

    def students_link(self, page: str, here: str, query: str = "") -> StudentsLink:
        file = page + self.page_suffix
        if self._binder_request:
            return StudentsLink("", Reach.NOBODY)
        if self.classroom:
            who = self.classroom.visitor
            query = "&".join(filter(None, [query, f"token={who.code}"]))
            return StudentsLink(f"{who.address}voila/render/{file}?{query}", Reach.THE_CLASS)
        return link_beside(here, file, query)

    def relaunch_link(self) -> str | None:
        binder, request = os.environ.get("BINDER_LAUNCH_HOST"), self._binder_request
        return f"{binder}{request}?urlpath={_BINDER_HOME}" if binder and request else None

    def repository(self) -> tuple[str, str] | None:
        found = re.match(r"/?v2/gh/([^/]+/[^/]+)/(.*)", self._binder_request)
        return (found[1], unquote(found[2])) if found else None
