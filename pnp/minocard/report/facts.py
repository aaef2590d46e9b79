"""Verdicts, games and puzzles as JSON."""

from collections.abc import Collection, Iterable
from dataclasses import asdict

from pnp.minocard import rules
from pnp.minocard.card import Card, Face
from pnp.minocard.generator.candidates import card_id
from pnp.minocard.play.hint import Hint
from pnp.minocard.puzzles.puzzle import Puzzle
from pnp.minocard.report.moves import line_name
from pnp.minocard.rules import Mark, Position, Turn
from pnp.minocard.verdict import Solution, Verdict


def card_json(verdict: Verdict) -> dict[str, object]:
    return _layout_json(verdict.card) | {
        "winnable": verdict.winnable,
        "fewest_actions": verdict.fewest_actions,
        "par": verdict.par,
        "max_turns": verdict.max_turns,
        "scripted": verdict.scripted,
        **asdict(verdict.variant),
    }


def solution_json(solution: Solution) -> dict[str, object]:
    route, forced_win, script = solution.route, solution.forced_win, solution.script
    return card_json(solution.verdict) | {
        "route": _names(route) if route else None,
        "forced_win": list(map(_turn_json, forced_win)) if forced_win else None,
        "script": list(map(_names, script)) if script else None,
    }


def position_json(position: Position) -> dict[str, object]:
    return {
        "space": str(position.space),
        "face": str(position.face),
        "holes": sorted(_names(position.holes)),
        "reinforced": _by_face(position.reinforced),
        "walls": _by_face(position.walls),
    }


def _by_face(marks: Collection[tuple[Face, Mark]]) -> dict[str, list[str]]:
    return {str(face): sorted(str(mark) for on, mark in marks if on is face) for face in Face}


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
        "open_lines": [str(line_name(line)) for line in rules.open_lines(game.position)],
        "punchable": sorted(_names(rules.punchable(game.position))),
        "moves": game.moves,
        "max_turns": hint.max_turns,
        **asdict(game.variant),
    }


def puzzle_json(puzzle: Puzzle) -> dict[str, object]:
    facts: dict[str, object] = {
        "kind": puzzle.kind,
        "level": puzzle.level,
        "card": _layout_json(puzzle.card),
        "position": position_json(puzzle.position),
        "goal": puzzle.goal,
        "answer": _names(puzzle.answer),
    }
    if quest := puzzle.quest:
        facts["keys"] = list(map(_names, sorted(quest.keys)))
        facts["meals"] = list(map(_names, sorted(quest.meals)))
        facts["exit"] = _names(quest.exit)
    return facts | ({"moves": puzzle.moves} if puzzle.moves else {})


def _turn_json(turn: Turn) -> dict[str, object]:
    return {"minotaur": _names(turn.minotaur), "daedalus": _names(turn.daedalus)}


def _layout_json(card: Card) -> dict[str, object]:
    return {"id": card_id(card), "front": card.front, "back": card.back, "start": str(card.start)}


def _names(things: Iterable[object]) -> list[str]:
    return [str(thing) for thing in things]
