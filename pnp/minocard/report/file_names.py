"""The parts of a file's name that tell one card from another."""

from pnp.common.names import fingerprinted
from pnp.minocard.card import Card
from pnp.minocard.generator.candidates import card_id
from pnp.minocard.verdict import DEFAULT_MAX_TURNS, Verdict


def file_name(card: Card) -> str:
    """The card's part of a file name: its ID, or else its name with a fingerprint of its maze."""
    return card_id(card) or fingerprinted(card.name, f"{card.front}{card.back}{card.start}")


def variant_ending(verdict: Verdict) -> str:
    """The suffix for a file name, such as "-builder-4v2". It is empty for the default options."""
    variant = verdict.variant
    ending = "-builder" if variant.builder else ""
    if variant.has_handicap:
        ending += f"-{variant.minotaur_actions}v{variant.daedalus_actions}"
    if verdict.par is None and verdict.max_turns != DEFAULT_MAX_TURNS:
        ending += f"-{verdict.max_turns}-turns"
    return ending
