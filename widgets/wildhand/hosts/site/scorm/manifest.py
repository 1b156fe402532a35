"""imsmanifest.xml, which tells a platform what a package holds."""

from collections.abc import Mapping, Sequence
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from wildhand.course.outline import Outline
from wildhand.homework.setting import number_of

MANIFEST = "imsmanifest.xml"
# How a package of ours is known again.
IDENTIFIER = "wildhand-lessons-"

_NAMESPACES = {
    "xmlns": "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
    "xmlns:adlcp": "http://www.adlnet.org/xsd/adlcp_rootv1p2",
}
_LONGEST_TITLE = 200


def identifier_of(lessons: Sequence[Outline]) -> str:
    return IDENTIFIER + "-".join(str(number_of(lesson)) for lesson in lessons)


def manifest(files: Mapping[Outline, Sequence[str]]) -> bytes:
    """One SCO for each lesson, with the files that it needs."""
    root = Element("manifest", _NAMESPACES, identifier=identifier_of(list(files)), version="1")
    about = SubElement(root, "metadata")
    SubElement(about, "schema").text = "ADL SCORM"
    SubElement(about, "schemaversion").text = "1.2"
    organizations = SubElement(root, "organizations", default="course")
    contents = SubElement(organizations, "organization", identifier="course")
    SubElement(contents, "title").text = "Wildhand"
    resources = SubElement(root, "resources")
    for lesson, names in files.items():
        # A platform keeps students' records by these identifiers when a package is replaced.
        item, sco = f"lesson-{number_of(lesson)}", f"sco-{number_of(lesson)}"
        listed = SubElement(contents, "item", identifier=item, identifierref=sco)
        SubElement(listed, "title").text = lesson.title[:_LONGEST_TITLE]
        kind = {"type": "webcontent", "adlcp:scormtype": "sco"}
        page = quote(f"{lesson.name}.html")
        resource = SubElement(resources, "resource", kind, identifier=sco, href=page)
        for name in names:
            SubElement(resource, "file", href=quote(name))
    indent(root)
    return bytes(tostring(root, encoding="UTF-8", xml_declaration=True))
