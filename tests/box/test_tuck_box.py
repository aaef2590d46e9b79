import re
from itertools import pairwise
from math import dist

import pytest
from PIL import Image

from tests.box.folding import Net
from tests.pdfs import Pdf

GAMES = {"minocard": "minocard --layout classic --copies 18", "moon": "moon --layout W369EVCA"}


def box_of(pnp, game, *more):
    report = pnp.json(f"box {GAMES[game]} --part box", *more)
    return Pdf(report["files"][0]), report["inside_mm"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("thickness", "paper", "sleeves"),
    [
        *((0.1, "a4", False), (0.3, "letter", False), (0.4, "a4", False), (0.4, "letter", False)),
        *((0.3, "a4", True), (0.3, "letter", True)),
    ],
)
def test_the_net_folds_into_a_closed_box_that_holds_its_contents(
    pnp, game, thickness, paper, sleeves
):
    options = "--thickness", thickness, "--paper", paper, *["--sleeves"] * sleeves
    pdf, inside = box_of(pnp, game, *options)
    (page,) = pdf.pages
    net = Net(page)
    walls, seam, ends = net.folded()
    faces = [*walls, *(lid for lid, _ in ends)]
    corners = [corner for face in faces for corner in face.corners]
    assert [sum(dist(one, other) < 0.05 for other in corners) for one in corners] == [3] * 24
    size = [max(axis) - min(axis) for axis in zip(*corners, strict=True)]
    assert size == pytest.approx(inside, abs=0.05)
    # The seam lies against a side, and each tuck against the front.
    assert seam.outward == walls[3].outward
    assert seam.flat.size[0] < walls[3].flat.size[0] == pytest.approx(inside[2], abs=0.05)
    assert [tuck.outward for _, tuck in ends] == [walls[2].outward] * 2
    width, height, card = (66, 91, thickness + 0.1) if sleeves else (63.5, 88.9, thickness)
    stack = {"minocard": 21 * card, "moon": (52 + 8) * card + 27 * thickness + 1.75}[game]
    play = [inside[0] - width, inside[1] - height, inside[2] - stack]
    assert all(1 <= each <= 2 for each in play[:2])
    assert 1 <= play[2] <= 2 or inside[2] == 8 > stack

    turn = 90 * net.is_turned
    for face, wanted in zip(faces, (0, 90, 0, 90, 180, 180), strict=True):
        words = [word for word in page.words if face.flat.holds(net.upright(word.bounds.center))]
        assert {(word.degrees - turn) % 360 for word in words} == {wanted}
        assert not {"glue", "Score", "100%"} & {word.text for word in words}


@pytest.mark.parametrize(("sleeves", "width"), [("", 63.5), ("--sleeves", 66)])
def test_the_holder_rolls_up_as_wide_as_the_cards_and_holds_the_tiles(pnp, sleeves, width):
    (page,) = pnp.pdf(f"box {GAMES['moon']} --part pawns {sleeves}").pages
    strip = max((shape.bounds for shape in page.shapes), key=lambda bounds: bounds.size[1])
    folds = [s.bounds.top for s in page.shapes if s.dashed and s.bounds.size[0] > 80]
    ys = [strip.top, *sorted(folds), strip.bottom]
    _, divider, pocket, wall, floor, other_wall, roof = (b - a for a, b in pairwise(ys))
    assert (floor, roof, pocket) == pytest.approx((width, width, 42 + 1), abs=0.05)
    assert (divider, wall, other_wall - 0.25) == pytest.approx([27 * 0.3 + 1] * 3, abs=0.05)


@pytest.mark.parametrize("game", GAMES)
def test_our_remarks_are_on_the_rule_cards_and_not_on_the_outside(pnp, game):
    outside = box_of(pnp, game)[0].pages[0].written
    rules = " ".join(page.written for page in pnp.pdf(f"box {GAMES[game]} --part rules").pages)
    assert "A game by" in outside
    assert not re.search("estimate|variant", outside)
    assert "The age and time on the box are our estimates." in rules
    assert game != "moon" or "variant" in rules


def test_no_line_shows_on_the_outside(pnp):
    pdf, _ = box_of(pnp, "minocard", "--ink", "mono")
    net, image = Net(pdf.pages[0]), pdf.pages[0].image(254).convert("L")
    (back, *_), _, ends = net.folded()
    for left, top, right, bottom in (back.flat, *(lid.flat for lid, _ in ends)):
        rim = image.crop(
            [round(10 * n) for n in (left + 0.15, top + 0.15, right - 0.15, bottom - 0.15)]
        )
        rim.paste(255, (15, 15, rim.width - 15, rim.height - 15))
        assert rim.getextrema()[0] > 240


def test_a_larger_net_is_split_and_then_refused(pnp):
    pdf, (width, _, depth) = box_of(pnp, "moon", "--thickness", 0.6)
    for page in pdf.pages:
        (left, top, right, bottom), size = page.inked()
        assert min(left, top, size[0] - right, size[1] - bottom) > 6.2
        net = Net(page)
        first, second = net.xs
        assert (second - first, net.bounds.right - second) == pytest.approx(
            (width, depth), abs=0.05
        )
        assert "two halves" in page.text
    assert len(pdf.pages) == 2
    error = pnp.error(f"box {GAMES['moon']} --thickness 1")
    assert "does not fit this paper" in error
    assert "--paper" in error
    assert len(box_of(pnp, "moon", "--thickness", 1, "--paper", "a3")[0].pages) <= 2


@pytest.mark.parametrize("game", GAMES)
def test_a_users_line_and_picture_go_on_the_box_and_the_credit_stays(pnp, game):
    Image.new("RGB", (300, 100), "green").save("mine.png")
    line = "For *Ü* <b> {0}"
    report = pnp.json(f"box {GAMES[game]} --part box --part cover --cover mine.png --edition", line)
    box, cover = (Pdf(file) for file in report["files"])
    assert cover.pages[0].width / cover.pages[0].height == pytest.approx(630 / 500)
    for pdf in (box, cover):
        assert line in pdf.pages[0].written
        assert {"minocard": "Jorge Zhang", "moon": "Adam Bell"}[game] in pdf.pages[0].written
        assert b"/Subtype /Image" in pdf.data


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--cover notes.png", "--cover: The picture 'notes.png' cannot be read"),
        ("--cover missing.png", "Cannot read missing.png"),
        ("--edition '" + "Long " * 40 + "'", "--edition: This line is too long"),
        ("--edition 猫", "'猫' (a Chinese or Japanese character)"),
        ("--thickness 0", "from 0.05 to 1 mm"),
        ("--thickness nan", "from 0.05 to 1 mm"),
        ("--thickness thick", "not a number of millimeters"),
        ("--part pawns --sleeves --thickness 1 --paper letter", "--thickness: The holder"),
        ("--part answers", "'answers' is not"),
        ("--shop --duplex", "cannot go together"),
        ("--shop -o all.pdf", "need a folder"),
    ],
)
def test_bad_input_names_its_cause(pnp, tmp_path, options, cause):
    (tmp_path / "notes.png").write_text("Not a picture")
    assert cause in pnp.error(f"box moon {options}")
    assert not list(tmp_path.glob("output/*"))
