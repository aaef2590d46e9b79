"""Labyrinths by ID and in layout files."""

from collections import Counter, defaultdict

from pnp.common import ids, layoutfile
from pnp.common.errors import PnpError, concerning
from pnp.common.textfile import Source
from pnp.common.words import counted, listed, quoted
from pnp.moon.cards import DECK, JOKERS, SUITS
from pnp.moon.generator.seeds import labyrinth_with_id
from pnp.moon.labyrinth import Labyrinth, trimmed

MOST_CELLS_A_SIDE = 26  # Columns are named by letters.
BLANKS = {".", "..", "-", "--", "_", "·", "–"}

_SUIT_LETTERS = str.maketrans("".join(SUITS.values()) + "♧♢♡♤", "".join(SUITS) * 2)
_SPELLINGS = {name: name for name in (*DECK, *JOKERS)} | {f"T{s}": f"10{s}" for s in SUITS}


def load_labyrinth(layout: str | Source) -> Labyrinth:
    """The labyrinth in a file, or the one that an ID stands for."""
    if isinstance(layout, Source):
        with concerning(file=layout.name):
            return _read(layout)
    if ids.resembles_id(layout):
        return labyrinth_with_id(layout)
    raise PnpError(f"{quoted(layout)} is neither a file nor a labyrinth's ID. Check the spelling.")


def format_labyrinth(labyrinth: Labyrinth) -> str:
    """The labyrinth as a layout file."""
    rows = (" ".join(f"{card or '.':>3}" for card in row) for row in labyrinth.grid)
    return (
        "# A labyrinth for Shoot the Moon. RJ and BJ are the jokers, and a dot is a blank.\n"
        + layoutfile.format_fields(name=labyrinth.name, credit=labyrinth.credit)
        + layoutfile.format_block("grid", rows)
    )


def _read(source: Source) -> Labyrinth:
    fields = layoutfile.read_fields(source, ["grid"], ["name", "credit"])
    rows = layoutfile.rows_of(fields["grid"])
    places = defaultdict(list)
    grid = []
    for r, words in enumerate(rows, 1):
        grid.append([_card(word, f"row {r}") for word in words])
        for c, card in enumerate(grid[-1], 1):
            places[card].append(f"row {r}, cell {c}")
    _check_deck(places)
    _check_rows(rows)
    name, credit = (layoutfile.one_line(fields.get(key, "")) for key in ("name", "credit"))
    labyrinth = Labyrinth(trimmed(grid), None, name, credit)
    if max(labyrinth.rows, labyrinth.columns) > MOST_CELLS_A_SIDE:
        raise PnpError(f"the grid is over {MOST_CELLS_A_SIDE} cells a side. Make it squarer.")
    return labyrinth


def _card(word: str, place: str) -> str | None:
    spelling = word.upper().translate(_SUIT_LETTERS)
    if word not in BLANKS and spelling not in _SPELLINGS:
        raise PnpError(
            f"{quoted(word)} is not a card. Write a rank and a suit, such as 10H or QS, "
            "RJ or BJ for a joker, or a dot for a blank.",
            place=place,
        )
    return _SPELLINGS.get(spelling)


def _check_deck(places: dict[str | None, list[str]]) -> None:
    cards = (*DECK, *JOKERS)
    faults = [
        f"{card} is doubled ({'; '.join(places[card][:4])})"
        for card in cards
        if len(places[card]) > 1
    ]
    if missing := [card for card in cards if not places[card]]:
        faults.append(f"{listed(missing)} {'is' if len(missing) == 1 else 'are'} missing")
    if faults:
        raise PnpError(f"{listed(faults)}. Use each card and each joker once.")


def _check_rows(rows: list[list[str]]) -> None:
    widths = [len(words) for words in rows]
    [(usual, _)] = Counter(widths).most_common(1)
    for number, width in enumerate(widths, 1):
        if width != usual:
            raise PnpError(
                f"found {counted(width, 'cell')}, where other rows have "
                f"{usual}. Write a dot for each blank.",
                place=f"row {number}",
            )
