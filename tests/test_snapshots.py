"""Compare each kind of page with a stored picture. Renew those with `pytest --renew-snapshots`."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops

from tests.samples import EVERYTHING

pytestmark = pytest.mark.slow

SNAPSHOTS = Path(__file__).with_name("snapshots")
KINDS = EVERYTHING | {
    "cards-mono": f"{EVERYTHING['cards']} --ink mono --paper letter",
    "map-mono": f"{EVERYTHING['map']} --ink mono --paper letter",
    "face": "minocard --layout classic --faces",
    "own-text": f"rules '{Path(__file__).parent / 'rulebook/ferry.md'}'",
}
# Only so many first pages of these are compared, since other kinds cover the rest.
FIRST_PAGES = {"kit": 2, "booklet": 1, "puzzle-booklet": 1}


def contact_sheet(pages):
    """One image that shows all the pages small, four to a row."""
    images = [page.image(144).reduce(4) for page in pages]
    width, height = (max(image.size[axis] for image in images) for axis in (0, 1))
    columns = min(4, len(images))
    sheet = Image.new("RGB", (columns * width, -(-len(images) // columns) * height), "gray")
    for index, image in enumerate(images):
        sheet.paste(image, (index % columns * width, index // columns * height))
    return sheet


@pytest.mark.parametrize("kind", KINDS)
def test_the_pages_look_as_they_did(printed, request, tmp_path, kind):
    now = contact_sheet(printed(KINDS[kind]).pages[: FIRST_PAGES.get(kind)])
    snapshot = SNAPSHOTS / f"{kind}.png"
    if request.config.getoption("--renew-snapshots"):
        now.save(snapshot, optimize=True)
    now.save(tmp_path / snapshot.name)
    then = Image.open(snapshot)
    assert now.size == then.size
    # Renderers differ a little in their antialiasing.
    worst = max(high for _, high in ImageChops.difference(now, then).getextrema())
    assert worst < 40, f"compare {snapshot} with {tmp_path / snapshot.name}"
