"""The options that the Minocard's jobs share."""

from dataclasses import dataclass, fields
from typing import Any

from pnp.common import layoutfile
from pnp.common.errors import concerning
from pnp.common.textfile import Source
from pnp.common.words import Words
from pnp.jobs.kinds import File, Flag, Number
from pnp.jobs.option import option
from pnp.jobs.request import Request
from pnp.minocard.card import Card
from pnp.minocard.layouts import built_in_names, format_card, load_card
from pnp.minocard.report.file_names import file_name
from pnp.minocard.rules import STANDARD, Variant
from pnp.minocard.verdict import DEFAULT_MAX_TURNS

CARD = File(layoutfile.LIMIT_MB, "LAYOUT", built_in_names, has_ids=True)
VARIANT_OPTIONS = tuple(field.name for field in fields(Variant))
WITH_WALLS = Words("In this variant of ours, Daedalus draws walls.")


@dataclass(frozen=True, kw_only=True)
class WithVariant(Request):
    """A request that has an option for each field of the Minocard's `Variant`."""

    minotaur_actions: int = option(
        Number(1, 5),
        STANDARD.minotaur_actions,
        Words("The Minotaur’s actions"),
        Words("How many the Minotaur has in a turn. More make it easier for him."),
    )
    daedalus_actions: int = option(
        Number(0, 4),
        STANDARD.daedalus_actions,
        Words("Daedalus’s actions"),
        Words("How many Daedalus has in a turn. More make it easier for him."),
    )
    builder: bool = option(
        Flag(),
        STANDARD.builder,
        Words("Daedalus builds walls"),
        Words("Our variant: he draws walls between spaces, and reinforces no pillars."),
    )

    @property
    def variant(self) -> Variant:
        return Variant(**{name: getattr(self, name) for name in VARIANT_OPTIONS})

    @classmethod
    def checked_variant(cls, asked: Variant) -> Variant:
        """Check a variant against its options' limits and return it, without making a request."""
        return Variant(
            **{name: cls.checked(name, getattr(asked, name)) for name in VARIANT_OPTIONS}
        )


def card_argument() -> Any:
    """The required argument that names a maze: a built-in name, an ID or a layout file."""
    about = Words("A built-in name, the ID at the foot of a card, or a layout file.")
    return option(CARD, None, Words("Maze"), about, positional=True, required=True, prominent=True)


def max_turns_option(**traits: Any) -> Any:
    about = Words("Look this many turns ahead for a sure win. More can take minutes.")
    return option(Number(1, 12), DEFAULT_MAX_TURNS, Words("Turns to look ahead"), about, **traits)


def card_of(layout: str | Source) -> Card:
    """Load the card that a name, an ID or a file stands for. Errors blame the `layout` option."""
    with concerning(option="layout"):
        return load_card(layout)


def layout_file(card: Card) -> Source:
    """The card as a TOML layout file, under its default file name."""
    return Source(f"minocard-{file_name(card)}.toml", format_card(card).encode())
