"""The sizes that large print promises, measured on the finished files."""

import re
from itertools import pairwise, product
from pathlib import Path
from types import SimpleNamespace

import pytest

from pnp import write_puzzles, write_rules
from pnp.common.words import Language
from tests import pseudo
from tests.pdfs import Pdf
from tests.press import test_print_rules as every_page
from tests.samples import PAPERS_MM, TRANSLATIONS

pytestmark = pytest.mark.slow

LARGE = {
    "cards": "minocard --layout theseus --layout classic --size large --answers",
    "flat": "minocard --layout classic --flat --copies 1 --size large --answers",
    # These have the longest facts that a card's foot can hold.
    "duplex": "minocard --layout classic --size large --duplex --answers "
    "--builder --minotaur-actions 2 --max-turns 2",
    "minocard": "rules minocard --large-print",
    "moon": "rules moon --large-print",
    "puzzles": "puzzles --seed friday --count 8 --level 2 --large-print",
    "worksheets": "puzzles --seed friday --count 4 --level 3 --worksheet --large-print",
    "worksheet": "puzzles --seed a --count 1 --kind escape --level 1 --worksheet --large-print",
}
QUICK = {
    ("moon", "a4", "en"),
    ("minocard", "letter", "de"),
    ("worksheet", "letter", "fr"),
    ("cards", "a4", "en"),
}
EVERYTHING_A_TEXT_CAN_HAVE = """\
---
toc: true
---
# Ferry

*A small game*, 2^nd^ edition

## Crossing

Row over the H~2~O with `two oars`, in 3<sup>rd</sup> place.[^1] ![an icon](lost.png) Then rest.

![The river at dawn](river.png)

| Boat | Seats |
|---|---|
| Punt | Three or four |

| Passengers | Merchandise | Provisions | Livestock | Equipment | Documents |
|---|---|---|---|---|---|
| 1 | 2 | 3 | 4 | 5 | 6 |

```
+----------------------------------------------------+
```

> Mind the current.

[^1]: Not in `winter`.
"""


def thorough(*values):
    return pytest.param(*values, marks=pytest.mark.thorough)


def cases(kinds):
    """Each kind on both papers and in every language. All but a few are marked as thorough."""
    every = product(kinds, ("a4", "letter"), ("en", *TRANSLATIONS))
    return [case if case in QUICK else thorough(*case) for case in every]


def large(printed, kind, paper="a4", language="en"):
    return printed(f"{LARGE[kind]} --paper {paper} --language {language}")


def letters_of(text):
    return "".join(filter(str.isalpha, text))


def at_16_pt(pages):
    """The letters that these pages set at 16 pt or more, run together."""
    return letters_of(letter for page in pages for letter, size in page.letters if size >= 16)


def keeps_the_rules_of_every_page(pages):
    """Assert that no ink is too near the edge of these pages, and that no words overlap."""
    job = [SimpleNamespace(pages=pages)]
    every_page.test_no_ink_is_beyond_a_printers_reach(job)
    every_page.test_no_two_words_overlap(job)


def contrast(color):
    """An RGB color's contrast with white, by the formula of WCAG 2."""
    linear = (n / 12.92 if n <= 0.04045 else ((n + 0.055) / 1.055) ** 2.4 for n in color)
    weights = 0.2126, 0.7152, 0.0722
    return 1.05 / (sum(n * weight for n, weight in zip(linear, weights, strict=True)) + 0.05)


@pytest.mark.parametrize(
    ("kind", "paper", "language"),
    [
        *cases(LARGE),
        *(thorough(k, "letter", pseudo.CODE) for k in LARGE),
    ],
)
def test_nothing_is_under_12_pt_or_out_of_its_place(printed, kind, paper, language):
    pdf = large(printed, kind, paper, language)
    for page in pdf.pages:
        assert sorted((page.width, page.height)) == pytest.approx(PAPERS_MM[paper], abs=0.01)
        assert min(page.type_sizes, default=12) >= 12
    keeps_the_rules_of_every_page([page for page in pdf.pages if page.shapes or page.words])


@pytest.mark.parametrize(("book", "paper", "language"), cases(["minocard", "moon", "puzzles"]))
def test_all_of_a_books_text_is_at_16_pt(printed, book, paper, language):
    text = re.sub(r"<!--.*?-->|!\[.*|\(http.*?\)", "", Language(language).book(book))
    _, inside = text.split("\n## ", 1)
    found = at_16_pt(large(printed, book, paper, language).pages)
    assert [line for line in re.split(r"[\n|]", inside) if letters_of(line) not in found] == []


@pytest.mark.parametrize(
    ("kind", "paper", "language"), cases(["worksheet", "worksheets", "puzzles"])
)
def test_only_labels_are_under_16_pt_in_puzzles_hints_and_answers(printed, kind, paper, language):
    """A label has no full stop, and each rule, task, hint and answer has one."""
    pages = large(printed, kind, paper, language).pages
    for page in pages[3:-1] if kind == "puzzles" else pages:
        assert "." not in [letter for letter, size in page.letters if size < 16]


@pytest.mark.parametrize(("book", "paper", "language"), cases(["minocard", "moon"]))
def test_page_references_lead_to_the_right_pages(printed, book, paper, language):
    text, pages = Language(language).book(book), large(printed, book, paper, language).pages
    whole = "".join(letter for page in pages for letter, _ in page.letters)
    references = re.findall(r"(\w+\s\w+\s)\d+<!-- page of (figure:[\w-]+) -->", text)
    assert references
    for before, figure in references:
        # A figure is known by its caption, or else by the heading above it.
        above, caption = re.search(rf"(?s)(.*)!\[([^\n]*)\]\({figure}\)", text).groups()
        mark = letters_of(caption or re.findall("(?m)^## .*", above)[-1])
        number = next(n for n, page in enumerate(pages, 1) if mark in letters_of(page.text))
        assert re.search(rf"{''.join(before.split())}{number}\D", whole)


def test_no_line_of_a_maze_is_faint_and_each_tint_has_an_outline(printed):
    pages = large(printed, "minocard", "letter", "de").pages[1:]
    shapes = [shape for page in pages for shape in page.shapes]
    tints = [s for s in shapes if s.fill and s.fill != (1, 1, 1) and "c" in s.commands and s.dashed]
    assert len(tints) >= 10
    assert min(contrast(s.color) / contrast(s.fill) for s in tints) >= 3
    # Pale lines as wide as a pillar are the band behind a winning line, which has a dark rim.
    lines = [s for s in shapes if s.color not in (None, (1, 1, 1)) and s.width < 5]
    assert min(contrast(s.color) for s in lines) >= 3


def test_a_users_text_has_the_same_sizes(pnp):
    Path("ferry.md").write_text(EVERYTHING_A_TEXT_CAN_HAVE)
    (file,) = pnp.json("rules ferry.md --large-print")["files"]
    pages = Pdf(file).pages
    assert file.endswith("rules-ferry-large-print.pdf")
    assert min(size for page in pages for size in page.type_sizes) >= 12
    for words in ("Row over the", "Then rest", "Three or four", "Mind the current"):
        assert letters_of(words) in at_16_pt(pages)
    assert {"Merchandise", "winter."} <= {word.text for page in pages for word in page.words}


@pytest.mark.parametrize("command", ["rules moon", "puzzles"])
def test_large_print_cannot_be_a_booklet(pnp, command):
    assert "--large-print and --booklet cannot go" in pnp.error(
        f"{command} --large-print --booklet"
    )


def test_the_api_writes_large_print_and_names_it_so(pnp):
    Path("ferry.md").write_text("Row over.")
    files = write_rules("ferry.md", large_print=True)
    files += write_puzzles("a", kind="collapse", level=1, count=1, worksheet=True, large_print=True)
    for file in files:
        assert file.name.endswith("-large-print.pdf")
        assert min(Pdf(file).pages[0].type_sizes) >= 12


@pytest.mark.parametrize("paper", ["a4", *map(thorough, ["letter", "a3", "legal", "tabloid"])])
@pytest.mark.parametrize("more", ["", "--duplex"])
def test_a_full_sheet_of_cards_has_room_for_its_notes(printed, more, paper):
    pdf = printed(
        f"minocard --layout classic --size large --copies 9 {more} --paper {paper} --language de"
    )
    assert min(pdf.pages[0].type_sizes) >= 12
    assert "50 mm" in pdf.pages[0].text
    keeps_the_rules_of_every_page(pdf.pages[:1])


def test_each_tint_on_a_card_has_an_outline(printed):
    shapes = large(printed, "cards").pages[0].shapes
    tints = [s for s in shapes if s.fill and s.fill != (1, 1, 1) and contrast(s.fill) < 1.5]
    assert len(tints) >= 10
    assert min(contrast(s.color) / contrast(s.fill) for s in tints) >= 3


@pytest.mark.parametrize(("kind", "paper", "language"), cases(["cards", "flat"]))
def test_the_moves_of_a_cards_answer_are_at_16_pt(printed, kind, paper, language):
    letters = [
        each for page in large(printed, kind, paper, language).pages[-1:] for each in page.letters
    ]
    names = [size for (a, size), (b, _) in pairwise(letters) if re.match("[A-E][3-7]", a + b)]
    assert len(names) >= 10
    assert min(names) >= 16
