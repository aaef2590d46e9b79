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
from pnp.minocard.generator.candidates import card_id
from pnp.minocard.layouts import built_in_names, load_card
from pnp.web.studio.question import Question

# The maze for a link that names none.
DEFAULT_MAZE = "classic"
_DRAWN = re.compile(r"(\w{35})\.(\w{35})\.(\w*)(?:\.([^.]*))?(?:\.([^.]*))?", re.ASCII)


def as_file(layout: str | Source) -> str | Source:
    """A layout file for a hand-made card that a link spells out. Any other layout is unchanged."""
    if isinstance(layout, Source) or not (found := _DRAWN.fullmatch(layout)):
        return layout
    front, back, start, name, credit = found.groups("")
    text = layoutfile.format_fields(name=unquote(name), credit=unquote(credit), start=start)
    for face, letters in {"front": front, "back": back}.items():
        text += layoutfile.format_block(face, wrap(letters, COLUMNS))
    return layout_file(load_card(Source("", text.encode())))


def game_request(question: Question, *ignored: str) -> HintRequest:
    """The request for a link's card, variant and moves, ignoring the options in `ignored`."""
    with concerning(option="layout"):
        layouts = list(map(as_file, question.options.get("layout", [DEFAULT_MAZE])))
    return HintRequest.from_typed(question.without(*ignored) | {"layout": layouts})


def drawing_of(card: Card) -> dict[str, str]:
    """A card's two faces as strings of letters, with its start, name and credit."""
    faces = {"front": "".join(card.front), "back": "".join(card.back)}
    return faces | {"start": str(card.start), "name": card.name, "credit": card.credit}


def link_value(card: Card) -> str:
    """The shortest value of a link's `layout` that gives this card, with its name and credit."""
    if card.name.lower() in built_in_names():
        built_in = load_card(card.name)
        if drawing_of(built_in) == drawing_of(card):
            return card.name.lower()
    if not (card.name or card.credit) and (code := card_id(card)):
        return code
    parts = (part.replace("%", "%25").replace(".", "%2E") for part in drawing_of(card).values())
    return ".".join(parts).rstrip(".")
