"""The static site as the widgets' host."""

from wildhand.hosts.site.in_browser.site_services import SiteServices
from wildhand.ui.shared.addresses import link_beside
from wildhand.ui.shared.host import Host, Reach, StudentsLink


class SiteHost(Host):
    page_suffix = ".html"
    is_site = True

    def __init__(self) -> None:
        self.services = SiteServices(self)

    def students_link(self, page: str, here: str, query: str = "") -> StudentsLink:
        link = link_beside(here, page + self.page_suffix, query)
        return link._replace(reach=Reach.ANYONE) if link.reach is Reach.THE_SERVER else link
