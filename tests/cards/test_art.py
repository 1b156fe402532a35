import csv
import re
from collections import defaultdict
from pathlib import Path
from xml.etree import ElementTree

import pytest

DATA = Path(__file__).resolve().parents[2] / "data"
PICTURES = sorted((DATA / "art").glob("*.svg"))
SVG = "{http://www.w3.org/2000/svg}"
SIZE_LIMIT = 6656
ELEMENTS = re.compile("svg|g|path|circle|ellipse|rect|polygon|polyline|line|defs|use|clipPath")
ATTRIBUTES = re.compile(
    "viewBox|id|href|d|points|[cr]?[xy]|[xy][12]|r|width|height|transform|opacity|color"
    "|fill(-rule|-opacity)?|clip-(path|rule)"
    "|stroke(-width|-linecap|-linejoin|-dasharray|-dashoffset|-opacity|-miterlimit)?"
)
each_picture = pytest.mark.parametrize("picture", PICTURES, ids=lambda path: path.stem)


def main_outline(picture):
    """The numbers of the longest path outside the backdrop, however they are spaced."""
    root = ElementTree.parse(picture).getroot()
    shapes = [
        tuple(re.findall(r"-?\d*\.?\d+", shape.get("d") or shape.get("points") or ""))
        for part in root
        if part.get("id") != "bg"
        for shape in part.iter()
    ]
    return max(shapes, key=len)


@each_picture
def test_picture_is_small_and_four_by_three(picture):
    root = ElementTree.parse(picture).getroot()
    assert picture.stat().st_size <= SIZE_LIMIT
    assert root.tag == f"{SVG}svg"
    assert root.get("viewBox") == "0 0 240 180"
    assert not {"width", "height"} & set(root.attrib)


@each_picture
def test_picture_uses_only_plain_shapes(picture):
    for element in ElementTree.parse(picture).iter():
        assert ELEMENTS.fullmatch(element.tag.removeprefix(SVG))
        assert [name for name in element.attrib if not ATTRIBUTES.fullmatch(name)] == []


@each_picture
def test_references_stay_inside_the_picture(picture):
    elements = list(ElementTree.parse(picture).iter())
    ids = [f"#{element.get('id')}" for element in elements if element.get("id")]
    targets = {element.get("href") for element in elements if element.get("href")}
    targets.update(re.findall(r"url\((.*?)\)", picture.read_text(encoding="utf-8")))
    assert len(ids) == len(set(ids))
    assert targets <= set(ids)


def test_no_two_pictures_share_their_main_outline():
    owners = defaultdict(list)
    for picture in PICTURES:
        owners[main_outline(picture)].append(picture.stem)
    assert [names for names in owners.values() if len(names) > 1] == []


def test_every_species_has_a_picture():
    with (DATA / "species.csv").open(encoding="utf-8", newline="") as table:
        species = {row["id"] for row in csv.DictReader(table)}
    assert sorted(species - {picture.stem for picture in PICTURES}) == []
