"""Load a labyrinth from an ID or a layout file, and write one as a layout file."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from pnp.common import ids, layoutfile
from pnp.common.errors import PnpError, concerning
from pnp.common.textfile import Source
from pnp.common.words import Plural, Term, Wording, Words, listed, quoted, sentences
from pnp.moon.cards import DECK, JOKERS, card_spelled
from pnp.moon.generator.seeds import labyrinth_with_id
from pnp.moon.labyrinth import Labyrinth, trimmed

MOST_CELLS_A_SIDE = 26  # Columns are named by letters.
BLANKS = {".", "..", "-", "--", "_", "·", "–"}

_ROW = Term("in a layout file", "row {row}")
_CELL = Term("in a layout file", "cell {cell} of row {row}")


def load_labyrinth(layout: str | Source) -> Labyrinth:
    """The labyrinth in a file, or the one that an ID stands for."""
    if isinstance(layout, Source):
        with concerning(file=layout.name):
            return _read(layout)
    if ids.resembles_id(layout):
        return labyrinth_with_id(layout)
    fault = Words("{text} is neither a file nor a labyrinth's ID. Check the spelling.")
    raise PnpError(fault.filled(text=quoted(layout)))


def format_labyrinth(labyrinth: Labyrinth) -> str:
    """The text of a TOML layout file that holds this labyrinth."""
    rows = (" ".join(f"{card or '.':>3}" for card in row) for row in labyrinth.grid)
    return (
        "# A labyrinth for Shoot the Moon. RJ and BJ are the jokers, and a dot is a blank.\n"
        + layoutfile.format_fields(name=labyrinth.name, credit=labyrinth.credit)
        + layoutfile.format_block("grid", rows)
    )


def _read(source: Source) -> Labyrinth:
    """Read and check the labyrinth in a layout file."""
    fields = layoutfile.read_fields(source, ["grid"], ["name", "credit"])
    rows = layoutfile.rows_of(fields["grid"])
    places = defaultdict(list)
    grid = []
    for r, words in enumerate(rows, 1):
        grid.append([_card(word, _ROW.filled(row=r)) for word in words])
        for c, card in enumerate(grid[-1], 1):
            places[card].append(_CELL.filled(row=r, cell=c))
    _check_deck(places)
    _check_rows(rows)
    name, credit = (layoutfile.one_line(fields.get(key, "")) for key in ("name", "credit"))
    labyrinth = Labyrinth(trimmed(grid), None, name, credit)
    if max(labyrinth.rows, labyrinth.columns) > MOST_CELLS_A_SIDE:
        fault = Words("The grid is over {most} cells a side. Make it squarer.")
        raise PnpError(fault.filled(most=MOST_CELLS_A_SIDE))
    return labyrinth


def _card(word: str, place: Wording) -> str | None:
    """The card that a word of the grid names, or None for a blank. Any other word is an error."""
    card = card_spelled(word)
    if card is None and word not in BLANKS:
        fault = Words(
            "{word} is not a card. Write a rank and a suit, such as 10H or QS, "
            "RJ or BJ for a joker, or a dot for a blank."
        )
        raise PnpError(fault.filled(word=quoted(word)), place=place)
    return card


def _check_deck(places: Mapping[str | None, Sequence[Wording]]) -> None:
    """Raise a `PnpError` unless each card and joker has exactly one place in the grid."""
    cards = (*DECK, *JOKERS)
    faults = [
        Words("{card} is doubled: {places}.", card=card, places=listed(places[card][:4]))
        for card in cards
        if len(places[card]) > 1
    ]
    if missing := [card for card in cards if not places[card]]:
        fault = Plural("{cards} is missing.", "{cards} are missing.")
        faults.append(fault.filled(cards=listed(missing), count=len(missing)))
    if faults:
        raise PnpError(sentences(*faults, Words("Use each card and each joker once.")))


def _check_rows(rows: list[list[str]]) -> None:
    """Raise a `PnpError` at the first row whose number of cells differs from most rows'."""
    widths = [len(words) for words in rows]
    [(commonest, _)] = Counter(widths).most_common(1)
    for number, width in enumerate(widths, 1):
        if width != commonest:
            fault = Plural(
                "It has {count} cell, where other rows have {usual}. Write a dot for each blank.",
                "It has {count} cells, where other rows have {usual}. Write a dot for each blank.",
            )
            raise PnpError(
                fault.filled(count=width, usual=commonest), place=_ROW.filled(row=number)
            )
