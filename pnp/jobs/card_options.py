"""The options that the Minocard's jobs share."""

from typing import Any

from pnp.common import layoutfile
from pnp.common.textfile import Source
from pnp.jobs.kinds import File, Number
from pnp.jobs.option import option
from pnp.minocard.card import Card
from pnp.minocard.layouts import built_in_names, format_card
from pnp.minocard.report.words import file_name
from pnp.minocard.rules import STANDARD
from pnp.minocard.verdict import DEFAULT_MAX_TURNS

CARD = File(layoutfile.LIMIT_MB, "LAYOUT", built_in_names)


def card_argument() -> Any:
    about = "A built-in name, a card's ID or a layout file."
    return option(CARD, None, about, positional=True, required=True, prominent=True)


def max_turns_option(**traits: Any) -> Any:
    return option(Number(1, 12), DEFAULT_MAX_TURNS, "Look this far for a forced win.", **traits)


def minotaur_actions_option() -> Any:
    return option(Number(1, 5), STANDARD.minotaur_actions, "The Minotaur's actions in a turn.")


def daedalus_actions_option() -> Any:
    return option(Number(0, 4), STANDARD.daedalus_actions, "Daedalus's actions in a turn.")


def layout_file(card: Card) -> Source:
    return Source(f"minocard-{file_name(card)}.toml", format_card(card).encode())
