"""Verdicts as JSON."""

from collections.abc import Iterable

from pnp.minocard.generator.candidates import card_id
from pnp.minocard.verdict import Solution, Verdict


def card_json(verdict: Verdict) -> dict[str, object]:
    card = verdict.card
    return {
        "id": card_id(card),
        "front": card.front,
        "back": card.back,
        "start": str(card.start),
        "winnable": verdict.winnable,
        "fewest_actions": verdict.fewest_actions,
        "par": verdict.par,
        "max_turns": verdict.max_turns,
        "scripted": verdict.scripted,
    }


def solution_json(solution: Solution) -> dict[str, object]:
    variant = solution.verdict.variant
    return card_json(solution.verdict) | {
        "minotaur_actions": variant.minotaur_actions,
        "daedalus_actions": variant.daedalus_actions,
        "route": solution.route and _names(solution.route),
        "forced_win": solution.forced_win
        and [{"minotaur": _names(m), "daedalus": _names(d)} for m, d in solution.forced_win],
        "script": solution.script and [_names(actions) for actions in solution.script],
    }


def _names(things: Iterable[object]) -> list[str]:
    return [str(thing) for thing in things]
