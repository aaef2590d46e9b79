"""What a kit holds, and the order of its pages."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from pnp.common.names import fingerprinted
from pnp.kit.cover import Entry, cover
from pnp.minocard.art import book as minocard_book
from pnp.minocard.art import sheet as card_sheet
from pnp.minocard.art.answers import answer_pages
from pnp.minocard.art.puzzles.sampler import sampler_page
from pnp.minocard.card import DESIGNERS
from pnp.minocard.puzzles.puzzle import Puzzle
from pnp.minocard.verdict import Solution
from pnp.moon.art import book as moon_book
from pnp.moon.art.aids import aid_page
from pnp.moon.art.board import board_pages
from pnp.moon.art.map_page import map_page
from pnp.moon.credits import DESIGNER
from pnp.moon.generator.seeds import settle
from pnp.moon.simulation.forecast import Forecast
from pnp.press.imposition import booklet
from pnp.press.ink import Ink
from pnp.press.pages import Bookmark, Document, Page
from pnp.press.paper import Size
from pnp.rulebook.built_in import Rulebook

READING = "Two pages to a sheet. Turn the stack sideways, and staple a corner."
MAKING = (
    "Fold on the dotted line, glue, then cut. Learn on *Classic*, the book’s maze. Then play the "
    "easy *No. 1* and the duels *No. 2* and *No. 3*, twice each, swapping roles."
)
ANSWERS = "A forced win for each maze. Keep it face down."


@dataclass(frozen=True)
class Kit:
    seed: str
    shape: str
    classic: Solution
    mazes: list[Solution]
    forecast: Forecast
    puzzles: list[Puzzle]


def kit_document(kit: Kit, paper: Size, ink: Ink) -> Document:
    cards = [
        card_sheet.card_document(
            [each.verdict for each in run], card_sheet.Plan(paper, ink, copies)
        )
        for run, copies in (([kit.classic], 3), (kit.mazes, 2))
    ]
    answers = [(None, kit.classic), *enumerate(kit.mazes, 1)]
    laying = (
        f"Labyrinth *{kit.forecast.labyrinth.id}*, to lay out with a second deck on a big table."
    )
    parts = [
        ("The Minocard: rules", READING, _two_up(minocard_book.RULEBOOK, paper, ink)),
        ("The Minocard: cards", MAKING, [page for each in cards for page in each.pages()]),
        ("The Minocard: answers", ANSWERS, list(answer_pages(answers, paper, ink))),
        ("Shoot the Moon: rules", READING, _two_up(moon_book.RULEBOOK, paper, ink)),
        ("Shoot the Moon: map", laying, [map_page(kit.forecast, paper, ink)]),
        (
            "Shoot the Moon: board",
            "The same labyrinth, to play on instead. Cut off the strip of pawns, and fold them up.",
            list(board_pages(kit.forecast, False, paper, ink)),
        ),
        ("Shoot the Moon: aids", "Cut out one for each player.", [aid_page(paper, ink)]),
        (
            "Two puzzles",
            "For whoever is waiting for a turn.",
            [sampler_page(kit.puzzles, paper, ink)],
        ),
    ]
    # A seed alone implies one shape, so only another needs naming.
    other_shape = "" if settle(kit.seed, None)[1] == kit.shape else kit.shape
    pages: list[Page] = []
    entries = []
    for title, advice, part in parts:
        first = len(pages) + 2
        entries.append(Entry(title, advice, range(first, first + len(part))))
        pages += _bookmarked(title, part)
    pages[:0] = _bookmarked(
        "How to print this kit", [cover(entries, kit.seed, other_shape, paper, ink)]
    )
    return Document(
        "A game night: The Minocard and Shoot the Moon",
        f"{DESIGNERS}; {DESIGNER}",
        lambda: pages,
        f"kit-{fingerprinted(kit.seed, kit.seed)}{other_shape and '-'}{other_shape}",
    )


def _two_up(rulebook: Rulebook, paper: Size, ink: Ink) -> list[Page]:
    pages = list(rulebook.book(paper, ink).pages(first_on_left=True))
    return [booklet.spread(pages[i : i + 2]) for i in range(0, len(pages), 2)]


def _bookmarked(title: str, pages: Iterable[Page]) -> Iterator[Page]:
    """The part's title takes the place of any top bookmark of its own."""
    for index, page in enumerate(pages):
        inner = tuple(bookmark for bookmark in page.bookmarks if bookmark.level)
        yield replace(page, bookmarks=inner if index else (Bookmark(title), *inner))
