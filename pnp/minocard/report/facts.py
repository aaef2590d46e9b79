"""Verdicts and games as JSON."""

from collections.abc import Iterable
from dataclasses import asdict

from pnp.minocard import rules
from pnp.minocard.card import Face
from pnp.minocard.generator.candidates import card_id
from pnp.minocard.play.hint import Hint
from pnp.minocard.report.words import line_name
from pnp.minocard.rules import Position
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
        **asdict(verdict.variant),
    }


def solution_json(solution: Solution) -> dict[str, object]:
    return card_json(solution.verdict) | {
        "route": solution.route and _names(solution.route),
        "forced_win": solution.forced_win
        and [{"minotaur": _names(m), "daedalus": _names(d)} for m, d in solution.forced_win],
        "script": solution.script and [_names(actions) for actions in solution.script],
    }


def position_json(position: Position) -> dict[str, object]:
    filled = {face: [space for f, space in position.reinforced if f is face] for face in Face}
    return {
        "space": str(position.space),
        "face": str(position.face),
        "holes": sorted(_names(position.holes)),
        "reinforced": {str(face): sorted(_names(filled[face])) for face in Face},
    }


def hint_json(hint: Hint) -> dict[str, object]:
    game = hint.game
    return {
        "status": game.status,
        "to_move": game.to_move,
        "actions_left": game.actions_left,
        "position": position_json(game.position),
        "wins_in": hint.wins_in,
        "best": None if hint.best is None else _names(hint.best),
        "reason": hint.reason,
        "open_lines": [line_name(line) for line in rules.open_lines(game.position)],
        "punchable": sorted(_names(rules.punchable(game.position))),
        "moves": game.moves,
        "max_turns": hint.max_turns,
        **asdict(game.variant),
    }


def _names(things: Iterable[object]) -> list[str]:
    return [str(thing) for thing in things]
