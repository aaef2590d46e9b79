"""A hand-made labyrinth as one value of a link: GRID, then perhaps .NAME and .CREDIT.

The rows are parted by hyphens. A cell is two characters, with T for a ten and __ for a blank.
Links are stored data, so this form is fixed.
"""

import re
from textwrap import wrap
from urllib.parse import unquote

from pnp.common import layoutfile
from pnp.common.textfile import Source
from pnp.moon.labyrinth import Labyrinth

BLANK = "__"
_DRAWN = re.compile(r"(?=[\w-]{108})(\w+(?:-\w+)+)(?:\.([^.]*))?(?:\.([^.]*))?", re.ASCII)


def as_file(layout: str | Source) -> str | Source:
    """The layout file that a drawn labyrinth stands for. Any other layout stays as it is."""
    if isinstance(layout, Source) or not (found := _DRAWN.fullmatch(layout)):
        return layout
    grid, name, credit = found.groups("")
    rows = (" ".join(wrap(row, len(BLANK))).replace(BLANK, ".") for row in grid.split("-"))
    text = layoutfile.format_fields(name=unquote(name), credit=unquote(credit))
    return Source("labyrinth.toml", (text + layoutfile.format_block("grid", rows)).encode())


def link_value(labyrinth: Labyrinth) -> str:
    """The shortest `layout` that gives this very labyrinth, with its name and credit."""
    if labyrinth.id:
        return labyrinth.id
    rows = ("".join((card or BLANK).replace("10", "T") for card in row) for row in labyrinth.grid)
    parts = ("-".join(rows), labyrinth.name, labyrinth.credit)
    return ".".join(part.replace("%", "%25").replace(".", "%2E") for part in parts).rstrip(".")
