"""A hand-made card as one value of a link: FRONT.BACK.START, then perhaps .NAME and .CREDIT.

A face is its 35 letters in reading order. Links are stored data, so this form is fixed.
"""

import re
from textwrap import wrap
from urllib.parse import unquote

from pnp.common import layoutfile
from pnp.common.errors import concerning
from pnp.common.textfile import Source
from pnp.jobs.card_options import layout_file
from pnp.jobs.hint import HintRequest
from pnp.minocard.card import COLUMNS, Card
from pnp.minocard.layouts import load_card
from pnp.web.studio.message import Message

_DRAWN = re.compile(r"(\w{35})\.(\w{35})\.(\w*)(?:\.([^.]*))?(?:\.([^.]*))?", re.ASCII)


def as_file(layout: str | Source) -> str | Source:
    """The layout file that a drawn card stands for. Any other layout stays as it is."""
    if isinstance(layout, Source) or not (found := _DRAWN.fullmatch(layout)):
        return layout
    front, back, start, name, credit = found.groups("")
    text = layoutfile.format_fields(name=unquote(name), credit=unquote(credit), start=start)
    for face, letters in {"front": front, "back": back}.items():
        text += layoutfile.format_block(face, wrap(letters, COLUMNS))
    return layout_file(load_card(Source("The card", text.encode())))


def game_request(message: Message) -> HintRequest:
    """The card, the variant and the moves of a link to Play or Design."""
    with concerning(option="layout"):
        layouts = list(map(as_file, message.options.get("layout", ["classic"])))
    return HintRequest.from_typed(message.options | {"layout": layouts})


def drawing_of(card: Card, typed: str | Source | None = None) -> dict[str, str]:
    """The parts of its drawn form. Where one was typed, its letters are kept."""
    found = _DRAWN.fullmatch(typed) if isinstance(typed, str) else None
    front, back = found.group(1, 2) if found else ("".join(card.front), "".join(card.back))
    parts = {"front": front.upper(), "back": back.upper(), "start": str(card.start)}
    return parts | {"name": card.name, "credit": card.credit}
