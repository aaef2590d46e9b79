"""Cards by built-in name, by ID and in layout files."""

import csv
import os
from importlib.resources import as_file, files
from pathlib import Path
from typing import NamedTuple

from pnp.common import ids, layoutfile
from pnp.common.errors import PnpError, suggestion
from pnp.common.words import counted, listed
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


def load_card(layout: str | os.PathLike[str]) -> Card:
    """The card that a built-in name, a layout file or an ID stands for, tried in that order."""
    names = [entry.name for entry in catalog()]
    if isinstance(layout, str) and layout.lower() in names:
        with as_file(files("pnp.layouts") / f"{layout.lower()}.toml") as path:
            return _read(path)
    if not isinstance(layout, str) or layoutfile.names_a_file(layout):
        return _read(Path(layout))
    hint = suggestion(layout, names)
    if ids.resembles_id(layout) and not hint.startswith("Did you mean"):
        return card_with_id(layout)
    raise PnpError(f"'{layout}' is not a file, an ID or a built-in layout. {hint}")


def format_card(card: Card) -> str:
    """The card as a layout file."""
    return (
        "# A Minocard. Each letter is a room. Both faces are as seen from the front.\n"
        + layoutfile.format_fields(name=card.name, credit=card.credit, start=str(card.start))
        + layoutfile.format_block("front", card.front)
        + layoutfile.format_block("back", card.back)
    )


def _read(path: Path) -> Card:
    fields = layoutfile.read_fields(path, ["front", "back"], ["name", "credit", "start"])
    front, back = (_read_face(fields[face], f"{path}, {face}") for face in ("front", "back"))
    name, credit = (layoutfile.one_line(fields.get(key, "")) for key in ("name", "credit"))
    return Card(front, back, _read_start(fields.get("start", ""), front, path), name, credit)


def _read_face(block: str, place: str) -> tuple[str, ...]:
    rows = ["".join(words).upper() for words in layoutfile.rows_of(block)]
    for number, row in enumerate(rows, 1):
        for letter in row:
            if not letter.isalnum():
                raise PnpError(
                    f"{place}, row {number}: '{letter}' cannot name a room. Use a letter or digit."
                )
        if len(row) != COLUMNS:
            raise PnpError(
                f"{place}, row {number}: found {counted(len(row), 'space')}. "
                f"Give each row {COLUMNS} letters, one for each column from A to E."
            )
    if len(rows) != ROWS:
        raise PnpError(f"{place}: found {counted(len(rows), 'row')}. Give each face {ROWS} rows.")
    return lettered(rooms_in(rows))


def _read_start(text: str, front: tuple[str, ...], path: Path) -> Space:
    name = "".join(text.split()).upper()
    if name in SPACE_NAMED:
        return SPACE_NAMED[name]
    if name:
        raise PnpError(f"{path}: the start '{text}' is not a space. Name one from A1 to E7.")
    centers = plus_centers(front)
    if len(centers) != 1:
        found = f"pluses at {listed(centers)}" if centers else "no plus-shaped room"
        raise PnpError(f'{path}: the front has {found}. Say where to start, as in start = "C4".')
    return centers[0]
