"""Verdicts in words, for the terminal and the page alike."""

from collections.abc import Collection, Sequence

from pnp.common.names import fingerprinted
from pnp.common.words import listed
from pnp.minocard.card import Card, Space
from pnp.minocard.generator.candidates import card_id
from pnp.minocard.rules import (
    HOLES_TO_WIN,
    LINES,
    STANDARD,
    Action,
    Turn,
    Variant,
    opening,
    possible_holes,
)
from pnp.minocard.verdict import DEFAULT_MAX_TURNS, Verdict


def card_title(card: Card) -> str:
    return ", ".join(filter(None, [card.name, card_id(card)])) or "A custom card"


def file_name(card: Card) -> str:
    return card_id(card) or fingerprinted(card.name, f"{card.front}{card.back}{card.start}")


def variant_ending(verdict: Verdict) -> str:
    """For a file's name: what sets this verdict apart from the card's usual one."""
    variant = verdict.variant
    actions = f"-{variant.minotaur_actions}v{variant.daedalus_actions}"
    is_cut_short = verdict.par is None and verdict.max_turns != DEFAULT_MAX_TURNS
    return (actions if variant != STANDARD else "") + (
        f"-{verdict.max_turns}-turns" if is_cut_short else ""
    )


def summary(verdict: Verdict) -> str:
    kind = "a script wins it" if verdict.scripted else "no script wins it"
    variant = "" if verdict.variant == STANDARD else f" with {actions_each(verdict.variant)}"
    return f"{card_title(verdict.card)}: {verdict.par_in_words}{variant}; {kind}"


def actions_each(variant: Variant) -> str:
    return f"{variant.minotaur_actions} v {variant.daedalus_actions} actions"


def line_name(line: Collection[Space]) -> str:
    left, *_, right = sorted(line, key=str)
    if left.column == right.column:
        return f"column {str(left)[0]}"
    return f"row {left.row + 1}" if left.row == right.row else f"diagonal {left}-{right}"


def actions_in_words(actions: Sequence[Action]) -> str:
    words = (str(action).replace("step", "step to") for action in actions)
    return ", ".join(words) or "pass"


def reply_in_words(turn: Turn) -> str:
    return f"reinforces {listed(turn.daedalus)}" if turn.daedalus else "passes"


def forced_win_in_words(turns: Sequence[Turn]) -> list[str]:
    *earlier, last = turns
    lines = [f"{actions_in_words(t.minotaur)}; Daedalus {reply_in_words(t)}" for t in earlier]
    return [*lines, f"{actions_in_words(last.minotaur)}; and wins"]


def why_unwinnable(card: Card) -> str:
    reachable = possible_holes(opening(card))
    best = max(len(line & reachable) for line in LINES)
    return (
        f"The Minotaur cannot win this card, even unopposed: from {card.start} he can reach only "
        f"{listed(sorted(reachable))}, and no line holds more than {best} of them. He needs "
        f"{HOLES_TO_WIN}. Move a wall, so that a room on one face leads out of them."
    )


def findings(verdict: Verdict) -> list[tuple[str, str]]:
    """Each answer for a winnable card, with what it means."""
    if verdict.par:
        par = f"Par {verdict.par}", "No defense can hold the Minotaur off any longer."
    else:
        par = verdict.par_in_words.capitalize(), "That does not mean that Daedalus wins."
    if verdict.scripted:
        script = "Scripted", "One fixed list of actions wins, whatever Daedalus does."
    else:
        script = "Not scripted", "No fixed list of actions wins: he must answer Daedalus."
    fewest = (
        f"Winnable in {verdict.fewest_actions} actions",
        "The fewest, if Daedalus does nothing.",
    )
    return [fewest, par, script]
