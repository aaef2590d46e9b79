"""Cards by built-in name, by ID and in layout files."""

import csv
from importlib.resources import files
from typing import NamedTuple

from pnp.common import ids, layoutfile
from pnp.common.errors import PnpError, concerning, nearest, suggestion
from pnp.common.textfile import Source
from pnp.common.words import counted, listed, quoted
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


def catalog() -> list[BuiltIn]:
    """The built-in layouts. Their pars are stored, so that listing them takes no proof."""
    lines = (files("pnp.layouts") / "catalog.csv").read_text(encoding="utf-8").splitlines()
    return [
        BuiltIn(name, code, int(par), *rest) for name, code, par, *rest in csv.reader(lines[1:])
    ]


def built_in_names() -> list[str]:
    return [entry.name for entry in catalog()]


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
    hint = suggestion(layout, names)
    raise PnpError(f"{quoted(layout)} is not a file, an ID or a built-in layout. {hint}")


def format_card(card: Card) -> str:
    """The card as a layout file."""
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
        place = f"{face}, row {number}"
        for letter in row:
            if not letter.isalnum():
                raise PnpError(
                    f"'{letter}' cannot name a room. Use a letter or digit.", place=place
                )
        if len(row) != COLUMNS:
            raise PnpError(
                f"found {counted(len(row), 'space')}. "
                f"Give each row {COLUMNS} letters, one for each column from A to E.",
                place=place,
            )
    if len(rows) != ROWS:
        raise PnpError(
            f"found {counted(len(rows), 'row')}. Give each face {ROWS} rows.", place=face
        )
    return lettered(rooms_in(rows))


def _read_start(text: str, front: tuple[str, ...]) -> Space:
    name = "".join(text.split()).upper()
    if name in SPACE_NAMED:
        return SPACE_NAMED[name]
    if name:
        raise PnpError(f"the start {quoted(text)} is not a space. Name one from A1 to E7.")
    centers = plus_centers(front)
    if len(centers) != 1:
        found = f"pluses at {listed(centers)}" if centers else "no plus-shaped room"
        raise PnpError(f'the front has {found}. Say where to start, as in start = "C4".')
    return centers[0]
