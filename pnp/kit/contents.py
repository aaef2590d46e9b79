"""What a kit holds, and the order of its pages."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from pnp.common.names import fingerprinted
from pnp.common.words import Language, Plural, Term, Wording, Words, sentences
from pnp.kit.cover import Chapter, cover
from pnp.minocard.art import book as minocard_book
from pnp.minocard.art import sheet as card_sheet
from pnp.minocard.art.answers import answer_pages
from pnp.minocard.art.faces import NUMBER
from pnp.minocard.art.puzzles.panels import answer_panel
from pnp.minocard.art.puzzles.sampler import sampler_page
from pnp.minocard.card import DESIGNERS, TITLE
from pnp.minocard.puzzles.puzzle import Puzzle
from pnp.minocard.verdict import Solution
from pnp.moon.art import book as moon_book
from pnp.moon.art.aids import aid_pages
from pnp.moon.art.board import board_pages
from pnp.moon.art.map_page import map_page
from pnp.moon.credits import DESIGNER, SHORT_TITLE
from pnp.moon.generator.seeds import seed_and_shape
from pnp.moon.report import table_in_file_name
from pnp.moon.simulation.forecast import Forecast
from pnp.moon.tables import TABLES
from pnp.press.imposition import booklet
from pnp.press.ink import Ink
from pnp.press.pages import Bookmark, Document, Page, our_document
from pnp.press.paper import Size
from pnp.press.type.flow import WIDTH_MM
from pnp.rulebook.built_in import Rulebook

CARDS = Words("{game}: cards", game=TITLE)
READING = Words("Two pages to a sheet. Turn the stack sideways, and staple a corner.")
MAKING = Words(
    "Fold on the dotted line, glue, then cut. Learn on *{classic}*, the book’s maze. Then play "
    "the easy *{first}* and the duels *{second}* and *{third}*, twice each, swapping roles.",
    first=NUMBER.filled(number=1),
    second=NUMBER.filled(number=2),
    third=NUMBER.filled(number=3),
)
ANSWERS = Words("A forced win for each maze, and the two puzzles’ answers. Keep it face down.")
LAYING = Words("Labyrinth *{code}*, to lay out with a second deck on a big table.")
PLAYING = Words(
    "The same labyrinth, to play on instead. Cut off the strip of pawns, and fold them up."
)
CUTTING = Words("Cut out one for each player.")
SHADES_CARD = Plural("The last card runs the shade.", "The last card runs the shades.")


@dataclass(frozen=True)
class Kit:
    """The mazes, the labyrinth and the puzzles that one seed gives for a game night."""

    seed: str
    shape: str
    classic: Solution
    mazes: list[Solution]
    forecast: Forecast
    puzzles: list[Puzzle]


def kit_document(kit: Kit, paper: Size, ink: Ink, language: Language) -> Document:
    # A seed alone implies one shape, so only another needs naming.
    _, implied_shape = seed_and_shape(kit.seed, None)
    other_shape = "" if kit.shape == implied_shape else kit.shape
    pages: list[Page] = []
    chapters = []
    for title, advice, drawn in _parts(kit, paper, ink, language):
        first = len(pages) + 2
        pages += bookmarked(language.say(title), drawn)
        chapters.append(Chapter(title, advice, range(first, len(pages) + 2), title is CARDS))
    front = cover(chapters, kit.forecast, kit.seed, other_shape, paper, ink, language)
    pages[:0] = bookmarked(language.say(Words("How to print this kit")), [front])
    names = [
        fingerprinted(kit.seed, kit.seed),
        other_shape,
        table_in_file_name(kit.forecast.players),
    ]
    return game_night(pages, names, language)


def game_night(pages: Sequence[Page], names: Sequence[str], language: Language) -> Document:
    """A kit's pages as a document. Its file is named by those of the `names` that are not empty."""
    return our_document(
        Words("A game night: {one} and {other}", one=TITLE, other=SHORT_TITLE),
        Term("two games’ designers", "{one}; {other}", one=DESIGNERS, other=DESIGNER),
        lambda: pages,
        language,
        file_stem="-".join(["kit", *filter(None, names)]),
    )


def _parts(
    kit: Kit, paper: Size, ink: Ink, language: Language
) -> Iterator[tuple[Wording, Wording, Iterable[Page]]]:
    """The kit's parts in order, each as its title, its instructions and its pages."""
    press, forecast = (paper, ink, language), kit.forecast
    yield Words("{game}: rules", game=TITLE), READING, _two_up(minocard_book.RULEBOOK, *press)
    making = MAKING.filled(classic=kit.classic.verdict.card.name)
    yield CARDS, making, _cards(kit, *press)
    yield Words("{game}: answers", game=TITLE), ANSWERS, _answers(kit, *press)
    yield Words("{game}: rules", game=SHORT_TITLE), READING, _two_up(moon_book.RULEBOOK, *press)
    laying = LAYING.filled(code=forecast.labyrinth.id)
    yield Words("{game}: map", game=SHORT_TITLE), laying, [map_page(forecast, *press)]
    yield Words("{game}: board", game=SHORT_TITLE), PLAYING, board_pages(forecast, False, *press)
    seating = TABLES[forecast.players]
    cutting = sentences(
        CUTTING, SHADES_CARD.filled(count=seating.shades) if seating.shades else None
    )
    yield (
        Words("{game}: aids", game=SHORT_TITLE),
        cutting,
        aid_pages(seating, forecast.match, *press),
    )
    waiting = Words("For whoever is waiting for a turn.")
    yield Words("Two puzzles"), waiting, [sampler_page(kit.puzzles, *press)]


def _cards(kit: Kit, paper: Size, ink: Ink, language: Language) -> Iterator[Page]:
    """The sheets of Minocards: three of the classic maze, and two of each new one."""
    for run, copies in (([kit.classic], 3), (kit.mazes, 2)):
        plan = card_sheet.CardPlan(paper, ink, language, copies)
        yield from card_sheet.card_document([each.verdict for each in run], plan).pages()


def _answers(kit: Kit, paper: Size, ink: Ink, language: Language) -> Iterator[Page]:
    mazes = [(None, kit.classic), *enumerate(kit.mazes, 1)]
    puzzles = [
        answer_panel(number, puzzle, WIDTH_MM, ink, language)
        for number, puzzle in enumerate(kit.puzzles, 1)
    ]
    yield from answer_pages(mazes, paper, ink, language, puzzles)


def _two_up(rulebook: Rulebook, paper: Size, ink: Ink, language: Language) -> list[Page]:
    """The rulebook's pages in reading order, two to a sheet."""
    pages = list(rulebook.book(paper, ink, language).pages(first_on_left=True))
    return [booklet.spread(pages[i : i + 2]) for i in range(0, len(pages), 2)]


def bookmarked(title: str, pages: Iterable[Page]) -> Iterator[Page]:
    """The pages, with this title as their only top-level bookmark. Lower ones are kept."""
    for index, page in enumerate(pages):
        inner = tuple(bookmark for bookmark in page.bookmarks if bookmark.level)
        yield replace(page, bookmarks=inner if index else (Bookmark(title), *inner))
