"""Cards by built-in name, by ID and in layout files."""

import csv
from importlib.resources import files
from typing import NamedTuple

from pnp.common import ids, layoutfile
from pnp.common.errors import PnpError, concerning, nearest, unknown
from pnp.common.textfile import Source
from pnp.common.words import Plural, Term, Words, listed, quoted
from pnp.minocard.card import (
    COLUMNS,
    ROWS,
    SPACE_NAMED,
    Card,
    Space,
    lettered,
    plus_centers,
    rooms_in,
)
from pnp.minocard.generator.candidates import card_with_id


class BuiltIn(NamedTuple):
    name: str
    id: str
    par: int
    difficulty: str
    about: str


def built_in_mazes() -> list[BuiltIn]:
    """The catalog of the built-in mazes. Their pars are stored, so listing them needs no search."""
    lines = (files("pnp.layouts") / "catalog.csv").read_text(encoding="utf-8").splitlines()
    return [
        BuiltIn(name, code, int(par), *rest) for name, code, par, *rest in csv.reader(lines[1:])
    ]


def built_in_names() -> list[str]:
    return [entry.name for entry in built_in_mazes()]


def load_card(layout: str | Source) -> Card:
    """The card in a layout file, or the one that a built-in name or an ID stands for."""
    if isinstance(layout, Source):
        with concerning(file=layout.name):
            return _read(layout)
    names = built_in_names()
    if layout.lower() in names:
        file = files("pnp.layouts") / f"{layout.lower()}.toml"
        return _read(Source(file.name, file.read_bytes()))
    if ids.resembles_id(layout) and not nearest(layout, names):
        return card_with_id(layout)
    raise unknown(Words("{word} is not a file, an ID or a built-in layout."), layout, names)


def format_card(card: Card) -> str:
    """The text of a layout file that describes this card."""
    return (
        "# A Minocard. Each letter is a room. Both faces are as seen from the front.\n"
        + layoutfile.format_fields(name=card.name, credit=card.credit, start=str(card.start))
        + layoutfile.format_block("front", card.front)
        + layoutfile.format_block("back", card.back)
    )


def _read(source: Source) -> Card:
    fields = layoutfile.read_fields(source, ["front", "back"], ["name", "credit", "start"])
    front, back = (_read_face(fields[face], face) for face in ("front", "back"))
    name, credit = (layoutfile.one_line(fields.get(key, "")) for key in ("name", "credit"))
    return Card(front, back, _read_start(fields.get("start", ""), front), name, credit)


def _read_face(block: str, face: str) -> tuple[str, ...]:
    rows = ["".join(words).upper() for words in layoutfile.rows_of(block)]
    for number, row in enumerate(rows, 1):
        place = Term("in a layout file", "{key}, row {number}", key=face, number=number)
        if strangers := [letter for letter in row if not letter.isalnum()]:
            fault = Words("{letter} cannot name a room. Use a letter or digit.")
            raise PnpError(fault.filled(letter=quoted(strangers[0])), place=place)
        if len(row) != COLUMNS:
            fault = Plural(
                "It has {count} space. Give each row 5 letters, one for each column from A to E.",
                "It has {count} spaces. Give each row 5 letters, one for each column from A to E.",
            )
            raise PnpError(fault.filled(count=len(row)), place=place)
    if len(rows) != ROWS:
        fault = Plural(
            "It has {count} row. Give each face 7 rows.",
            "It has {count} rows. Give each face 7 rows.",
        )
        raise PnpError(fault.filled(count=len(rows)), place=face)
    return lettered(rooms_in(rows))


def _read_start(text: str, front: tuple[str, ...]) -> Space:
    name = "".join(text.split()).upper()
    if name in SPACE_NAMED:
        return SPACE_NAMED[name]
    if name:
        fault = Words("The start {text} is not a space. Name one from A1 to E7.")
        raise PnpError(fault.filled(text=quoted(text)))
    centers = plus_centers(front)
    if len(centers) == 1:
        return centers[0]
    if centers:
        fault = Words('The front has pluses at {spaces}. Say where to start, as in start = "C4".')
        raise PnpError(fault.filled(spaces=listed(centers)))
    raise PnpError(
        Words('The front has no plus-shaped room. Say where to start, as in start = "C4".')
    )
