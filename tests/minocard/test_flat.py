"""The flat sheet, and large print, checked on the finished PDF."""

import re
from itertools import product
from pathlib import Path

import pytest

import pnp as api
from pnp.common.words import Language
from pnp.minocard import rule_words
from pnp.minocard.art import guide_words, scenes
from pnp.minocard.art.flat import flat_pages
from pnp.minocard.card import SPACE_NAMED, Face
from pnp.minocard.rules import STANDARD, Variant
from pnp.press.ink import Ink
from pnp.press.paper import PAPERS
from tests.minocard.reading import grids, wall_middles, walls_of, walls_seen
from tests.minocard.test_rule_words import flags
from tests.minocard.test_sheet import write_layout
from tests.pdfs import Pdf
from tests.samples import SHEETS, TRANSLATIONS

pytestmark = pytest.mark.slow

FLAT = SHEETS["flat"]
# The rubble, and each of these variants, make the rules longer.
WORDY = "minocard --flat --layout C249EFMA --max-turns 1"
VARIANTS = [STANDARD, Variant(builder=True), Variant(3, 0), Variant(5, 4)]


def faces_on(page):
    """Each face's pillars by space: the first game's front and back, and then the second's."""
    circles = [shape for shape in page.shapes if shape.is_circle and shape.fill]
    centers = [each.bounds.center for each in circles if each.bounds.size[0] >= 7]
    return [next(grids(centers[first : first + 35])) for first in range(0, len(centers), 35)]


def pitch(grid):
    across, down = (grid[SPACE_NAMED["B2"]][n] - grid[SPACE_NAMED["A1"]][n] for n in (0, 1))
    return min(across, down)


def squeezed(text):
    return re.sub(r"[\s*-]", "", text)


@pytest.mark.parametrize(
    ("paper", "ink", "code"),
    [
        ("a4", "color", "en"),
        ("letter", "mono", "de"),
        *(
            pytest.param(*each, marks=pytest.mark.thorough)
            for each in product(["a4", "letter"], ["color", "mono"], ["en", *TRANSLATIONS])
        ),
    ],
)
def test_a_match_and_all_its_rules_fit_one_page_at_8_pt(printed, paper, ink, code):
    (page,) = printed(f"{FLAT} --paper {paper} --ink {ink} --language {code}").pages
    assert min(page.type_sizes) >= 8
    assert [pitch(grid) >= 12 for grid in faces_on(page)] == [True] * 4
    sections = guide_words.flat_rules([], STANDARD).values()
    facts = guide_words.PLAYERS, guide_words.AGE, guide_words.TIME, guide_words.TOOLS
    ours = rule_words.whose_flat_rules(STANDARD)
    for words in [*(text for texts in sections for text in texts), *facts, ours]:
        assert squeezed(Language(code).say(words)) in squeezed(page.written)


@pytest.mark.thorough
@pytest.mark.parametrize(("code", "variant"), list(product(["en", *TRANSLATIONS], VARIANTS)))
def test_the_wordiest_variants_keep_8_pt_on_the_shortest_paper(pnp, code, variant):
    (page,) = pnp.pdf(f"{WORDY} {flags(variant)} --paper letter --language {code}").pages
    assert min(page.type_sizes) >= 8
    rows = *scenes.minotaur_rows(variant, is_flat=True), *scenes.daedalus_rows(variant)
    texts = [scene.caption for row in rows for scene in row]
    for heading, paragraphs in guide_words.flat_rules([], variant).items():
        texts += heading, *paragraphs
    wanted = re.findall(r"\w+", " ".join(map(Language(code).say, texts)))
    assert set(wanted) <= set(re.findall(r"\w+", page.text)), "a word is missing or broken"


def test_the_flat_rules_leave_out_only_the_tints_and_reword_only_what_is_done_otherwise():
    def said(sections):
        text = " ".join(str(each) for texts in sections.values() for each in texts)
        return set(re.split(r"(?<=[.:]) ", text))

    on_the_strip = said(guide_words.rules([], STANDARD, Ink.COLOR))
    missing = on_the_strip - said(guide_words.flat_rules([], STANDARD))
    firsts = {sentence.split()[0] for sentence in missing}
    assert firsts == {"*Tints*", "*Punch*", "*Flip*", "turn", "Each", "never"}


def test_both_faces_are_seen_from_the_front_and_each_space_has_its_name(pnp):
    report = pnp.json("minocard --flat --layout classic --layout theseus --copies 1")
    (page,) = Pdf(report["files"][0]).pages
    shown = product(report["cards"], Face)
    for grid, (card, face) in zip(faces_on(page), shown, strict=True):
        assert walls_seen(grid, wall_middles(page)) == walls_of(card, face)
        for name, space in SPACE_NAMED.items():
            assert any(w.text == name and w.bounds.holds(grid[space]) for w in page.words)
        assert card["id"] in page.text
        assert f"Par {card['par']}" in page.text


def test_an_odd_game_has_lines_for_its_moves_and_answers_come_last(pnp):
    report = pnp.json(f"{FLAT} --copies 3 --answers")
    assert Path(report["files"][0]).name == "minocard-C3ERKVMK-flat-answers.pdf"
    full, odd, answers = Pdf(report["files"][0]).pages
    assert [len(faces_on(page)) for page in (full, odd)] == [4, 2]
    assert ["Your moves" in page.text for page in (full, odd)] == [False, True]
    assert "Game 3" in odd.text
    assert "The Minotaur wins." in answers.text


def test_the_api_prints_a_match_on_each_maze_under_its_own_rules(pnp):
    classic = api.load_card("classic")
    verdicts = [api.solve(classic, max_turns=1, minotaur_actions=count) for count in (3, 5)]
    (file,) = api.write_cards(verdicts, flat=True)
    pages = Pdf(file).pages
    assert [len(faces_on(page)) for page in pages] == [4, 4]
    assert ["Up to 5 actions" in page.written for page in pages] == [False, True]
    assert len(list(flat_pages(verdicts, PAPERS["a4"], Ink.MONO, Language()))) == 2


@pytest.mark.parametrize("other", ["--duplex", "--faces"])
def test_an_option_that_cannot_go_with_it_is_named_with_it(pnp, other):
    assert f"--flat and {other} cannot go together" in pnp.error(f"{FLAT} {other}")


def test_a_mazes_name_stays_text_and_one_too_long_is_an_error(pnp):
    write_layout(pnp, "<b>*é* & ♠")
    assert "Maze: <b>*é* & ♠" in pnp.pdf("minocard --flat --layout card.toml --max-turns 1").text
    Path("card.toml").write_text(
        Path("card.toml").read_text("utf-8").replace("<b>", "long " * 999), "utf-8"
    )
    assert "too long" in pnp.error("minocard --flat --layout card.toml --max-turns 1")


def test_a_large_game_fills_a_sideways_sheet_and_nothing_is_under_12_pt(printed):
    game, *rules = printed(SHEETS["flat-large"]).pages
    assert game.width > game.height
    assert [pitch(grid) >= 22 for grid in faces_on(game)] == [True, True]
    assert min(size for page in (game, *rules) for size in page.type_sizes) >= 12
    assert "shade it on both faces" in " ".join(page.written for page in rules)


@pytest.mark.parametrize("kind", ["flat-large", "cards-large"])
def test_large_rules_are_16_pt_and_their_captions_12(printed, kind):
    sizes = {}

    def note(text, matrix, _, font, size):
        sizes[text.strip()] = size * abs(complex(*matrix[:2]))

    for page in printed(SHEETS[kind]).pages[1:]:
        page.raw.extract_text(visitor_text=note)
        assert min(page.type_sizes) >= 12
    of_rules = [size for text, size in sizes.items() if re.search(r"\(1 action\)|concedes", text)]
    assert len(of_rules) == 3
    assert min(of_rules) >= 16


@pytest.mark.thorough
@pytest.mark.parametrize("kind", ["flat", "flat-large", "cards-large"])
@pytest.mark.parametrize(
    ("small", "large"), [("a4", "a3"), ("letter", "legal"), ("letter", "tabloid")]
)
def test_a_larger_paper_never_makes_type_smaller(printed, kind, small, large):
    before, after = (printed(f"{SHEETS[kind]} --paper {paper}").pages for paper in (small, large))
    for index in (0, -1):
        assert min(after[index].type_sizes) >= min(before[index].type_sizes) - 0.001
