import pytest
from PIL import ImageChops, ImageFilter

from support.paper import image_from, needs_renderers
from wildhand.paths import ART
from wildhand.printing.document import Document
from wildhand.printing.layout import POINT, Box
from wildhand.printing.outlines import rounded
from wildhand.printing.pictures import draw_picture

pytestmark = needs_renderers

WIDTH, HEIGHT = 480, 360
# All that docs/pictures.md allows, including what no picture uses yet.
FEATURES = {
    "shapes": '<polygon points="10,10 90,20 40,80"/><polyline points="100 10 150 60 200 10" '
    'fill="none" stroke="#f00" stroke-width="6"/><line x1="9" y1="99" x2="99" y2="170" '
    'stroke="#00f" stroke-width="8" stroke-linecap="square"/><rect x="120" y="90" width="90" '
    'height="60" ry="20"/><path d="M20 100a30 20 20 1 0 40 9t20 20 30 0z" fill="#0a0"/>',
    "mirrored-use": '<defs><path id="a" d="M0 0h60l-20 70z"/></defs><g stroke="currentColor" '
    'color="#c00" stroke-width="5" transform="translate(120 40)"><use href="#a" x="9" y="9"/>'
    '<use href="#a" x="9" fill="#0a0" transform="scale(-1 1) rotate(20 30 30)"/></g>',
    "moved-clip": '<defs><circle id="a" r="40" transform="skewX(20)"/><clipPath id="c" '
    'transform="matrix(1 0 0 1.5 20 0)"><use href="#a" x="60" y="50"/></clipPath></defs>'
    '<path clip-path="url(#c)" transform="translate(30) skewY(5)" d="M0 0h200v100H0z"/>',
    "holes": '<clipPath id="c"><path clip-rule="evenodd" d="M0 0h240v180H0zM20 20h40v40H20z"/>'
    '</clipPath><path clip-path="url(#c)" fill-rule="evenodd" '
    'd="M9 9h200v150H9zM99 50h50v50H99z"/>',
    "see-through": '<path d="M0 0h120v180H0z" fill="#00f"/><g opacity=".5"><circle cx="120" '
    'cy="50" r="40"/></g><circle cx="120" cy="140" r="30" fill-opacity=".3" stroke="#f00" '
    'stroke-width="9" stroke-opacity=".6"/>',
    "dashed-ring": '<circle cx="120" cy="90" r="60" fill="none" stroke="#000" stroke-width="9" '
    'stroke-dasharray="30 22"/>',
    "dots": '<path d="M20 40h200M20 90h0" stroke="#000" stroke-width="12" stroke-linecap="round" '
    'stroke-dasharray="0 25"/><path d="M20 140h200" stroke="#000" stroke-width="12" '
    'stroke-dasharray="20" stroke-dashoffset="8"/>',
}


def saved(shapes, folder):
    picture = folder / "picture.svg"
    picture.write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 180">{shapes}</svg>'
    )
    return picture


def as_printed(picture):
    document, box = Document("Picture", "a4"), Box(0, 0, WIDTH * POINT, HEIGHT * POINT)
    document.new_page()
    document.stored("picture", lambda: draw_picture(document, picture, box, rounded(box, 0)))
    return image_from(f"pdftoppm -r 72 -W {WIDTH} -H {HEIGHT} -".split(), document.finish())


def wrong_patches(picture):
    """Pixels amid a patch of the wrong colour. Two renderers always differ along an edge."""
    ours = as_printed(picture)
    theirs = image_from(f"rsvg-convert -b white -w {WIDTH}".split(), picture.read_bytes())
    red, green, blue = ImageChops.difference(ours, theirs).split()
    worst = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return sum(worst.filter(ImageFilter.MinFilter(3)).histogram()[16:])


@pytest.mark.slow
@pytest.mark.parametrize("picture", sorted(ART.glob("*.svg")), ids=lambda path: path.stem)
def test_picture_prints_as_librsvg_draws_it(picture):
    assert wrong_patches(picture) == 0


@pytest.mark.parametrize("feature", FEATURES)
def test_feature_prints_as_librsvg_draws_it(feature, tmp_path):
    assert wrong_patches(saved(FEATURES[feature], tmp_path)) == 0


def test_a_filled_straight_line_leaves_no_hairline(tmp_path):
    picture = saved('<path d="M20 40h200M20 60l50 20 100 40zM9 9"/>', tmp_path)
    assert as_printed(picture).convert("L").getextrema() == (255, 255)
