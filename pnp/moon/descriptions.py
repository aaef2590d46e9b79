"""What a screen reader says in place of a picture of a labyrinth, a trick or a walk."""

from collections.abc import Iterable, Sequence

from pnp.common.words import Term, Wording, Words, sentences, with_commas
from pnp.moon.cards import BLACK_JOKER, JOKERS, QUEEN, RED_JOKER
from pnp.moon.game import Trick, winning
from pnp.moon.labyrinth import Labyrinth
from pnp.moon.names import card_name

_JOKERS = {RED_JOKER: Term("in a list", "red joker"), BLACK_JOKER: Term("in a list", "black joker")}
_STONE = Term("in a list", "stone")


def printed_name(card: str) -> Wording:
    """A card or a joker by the name that it has on paper."""
    return _JOKERS.get(card) or card_name(card)


def labyrinth_words(labyrinth: Labyrinth, with_steps: bool = False) -> Wording:
    """The whole labyrinth, row by row, so that a listener could lay it out."""
    size = Words(
        "A labyrinth of {rows} rows and {columns} columns. Each row is read from the left, where "
        "column A is, and stone is a wall.",
        rows=labyrinth.rows,
        columns=labyrinth.columns,
    )
    key = Words("The number after a card is its steps to the nearer exit.") if with_steps else None
    rows = _rows(labyrinth, range(labyrinth.rows), range(labyrinth.columns), with_steps)
    row, column = labyrinth.cells[QUEEN]
    lair = Words("The lair, Q♠, is in row {row}, column {column}.", row=row + 1, column=column + 1)
    return sentences(size, key, *rows, lair)


def part_words(labyrinth: Labyrinth, rows: range, columns: range) -> Wording:
    """Just these rows and columns of the labyrinth. Any that lie outside it are passed over."""
    rows = range(max(rows.start, 0), min(rows.stop, labyrinth.rows))
    columns = range(max(columns.start, 0), min(columns.stop, labyrinth.columns))
    opening = Words("Part of the labyrinth, from column {column} rightward.", column=columns[0] + 1)
    return sentences(opening, *_rows(labyrinth, rows, columns, with_steps=False))


def routes_words(labyrinth: Labyrinth) -> Wording:
    """How many shortest routes lead to each exit, and how many cards lie on them."""
    red, black = map(labyrinth.routes_to, JOKERS)
    return Words(
        "A tiny map of a labyrinth shows the shortest routes from the lair to the exits. Number of "
        "routes to the red joker: {red}. To the black joker: {black}. Cards on them: {cards}.",
        red=red.total,
        black=black.total,
        cards=len({*red.places, *black.places}),
    )


def trick_words(trick: Trick, names: Sequence[Wording] = ()) -> Wording:
    """A trick's cards in the order of play, after their seats' names if those are given."""
    plays: list[Wording] = [
        Term("a seat’s card", "{seat}: {card}", seat=names[seat], card=card_name(card))
        if names
        else card_name(card)
        for seat, card in trick.plays
    ]
    told = Words("A trick, in the order of play. {plays}. The {best} wins.")
    spare = Words("Spare: {cards}.", cards=with_commas(map(card_name, trick.spare)))
    best = card_name(winning(trick.plays).card)
    return sentences(
        told.filled(plays=with_commas(plays), best=best), spare if trick.spare else None
    )


def walk_words(walk: Sequence[str]) -> Wording:
    """The arrows of one walk. It lists the place where it starts, and then each one stepped on."""
    start, *steps = map(printed_name, walk)
    return Words(
        "Arrows lead from {start}, step by step: {steps}.", start=start, steps=with_commas(steps)
    )


def _rows(labyrinth: Labyrinth, rows: range, columns: range, with_steps: bool) -> Iterable[Wording]:
    def cell(card: str | None) -> Wording:
        if card is None:
            return _STONE
        if with_steps and (steps := labyrinth.steps_to_escape.get(card)):
            return Term(
                "a card’s steps to an exit", "{card} ({steps})", card=card_name(card), steps=steps
            )
        return printed_name(card)

    for row in rows:
        cells = (cell(labyrinth.grid[row][column]) for column in columns)
        yield Words("Row {number} holds {cells}.", number=row + 1, cells=with_commas(cells))
