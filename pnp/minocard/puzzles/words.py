"""A puzzle's task, and its answer with the reason, in words."""

from collections.abc import Sequence

from pnp.common.words import counted, listed
from pnp.minocard import rules
from pnp.minocard.game import Game
from pnp.minocard.play.hint import find_hint
from pnp.minocard.puzzles import escape_rules
from pnp.minocard.puzzles.puzzle import Puzzle
from pnp.minocard.report.words import actions_in_words, line_name
from pnp.minocard.rules import Action, Position, Turn
from pnp.minocard.solver.questions import Solver

KEYS = {1: "the key", 2: "both keys", 3: "all three keys"}


def task(puzzle: Puzzle) -> str:
    """One sentence. What stands between asterisks is bold."""
    turns, face = counted(puzzle.goal, "turn"), puzzle.position.face
    if puzzle.quest:
        keys = KEYS[len(puzzle.quest.keys)]
        return f"Take {keys} and reach the exit in *{puzzle.goal} actions*, without starving."
    if puzzle.kind == "collapse":
        return f"Make five holes on one line in *{puzzle.goal} actions*."
    if puzzle.kind == "attack":
        return f"Find the Minotaur’s one turn that forces a win in *{turns}*, counting this one."
    return f"Reinforce the two pillars on the *{face}* that stop a forced win in *{turns}*."


def explanation(puzzle: Puzzle) -> list[str]:
    """Its paragraphs."""
    explain = {"attack": _attack, "defend": _defense}.get(puzzle.kind, _route)
    return explain(puzzle)


def _route(puzzle: Puzzle) -> list[str]:
    end = rules.follow(puzzle.position, Turn(puzzle.answer))
    holes = f"*Holes at {listed(sorted(map(str, end.holes)))}.*"
    if not puzzle.quest:
        return [f"{holes} The line is {_line_of(end)}.", f"{_sentence(puzzle.answer)}."]
    escape, words = escape_rules.begin(puzzle.quest, puzzle.position), []
    for action in puzzle.answer:
        before, escape = escape, dict(escape_rules.moves(escape))[action]
        found = " (key)" * (escape.keys != before.keys) + " (meal)" * (escape.meals != before.meals)
        words.append(actions_in_words([action]) + found)
    return [holes, f"{_capitalized(', '.join(words))} (exit)."]


def _attack(puzzle: Puzzle) -> list[str]:
    solver, left = Solver(puzzle.card), puzzle.goal - 1
    end = rules.follow(puzzle.position, Turn(puzzle.answer))
    if end.space in end.holes:
        shelter = f"He leaves the {end.face} up, so Daedalus cannot touch the {end.face.other}"
    else:
        shelter = f"Daedalus cannot touch the {end.face.other}, nor {end.space} under the Minotaur"
    reply = find_hint(Game(puzzle.position).play(puzzle.answer), puzzle.goal).best or ()
    spaces = tuple(action.space for action in reply if action.space)
    held = rules.follow(end, Turn((), spaces))
    line = solver.forced_win(left, held)
    return [
        f"*{_sentence(puzzle.answer)}.*",
        f"{shelter}, and no two pillars on the {end.face} stop every way to finish.",
        f"Say he fills {listed(spaces or ['nothing'])}. Then: {_played(held, line)}.",
    ]


def _defense(puzzle: Puzzle) -> list[str]:
    solver, position = Solver(puzzle.card), puzzle.position
    spaces = [action.space for action in puzzle.answer if action.space]
    paragraphs = [f"*Reinforce {listed(spaces)}.* He can win by either."]
    for left_open, filled in (spaces, spaces[::-1]):
        half = rules.reinforce(position, filled)
        line = solver.forced_win(puzzle.goal, half)
        paragraphs.append(f"With {left_open} open: {_played(half, line)}.")
    game = Game(rules.follow(position, Turn((), tuple(spaces))))
    if not game.to_move:
        return [*paragraphs, "With both filled, he is trapped."]
    attempt = find_hint(game, puzzle.goal).best or ()
    reply = find_hint(game.play(attempt), puzzle.goal).best or ()
    blocked = listed([action.space for action in reply] or ["nothing"])
    tried = f"With both filled, he may try {actions_in_words(attempt)}."
    return [*paragraphs, f"{tried} Daedalus fills {blocked}, and holds."]


def _played(position: Position, turns: Sequence[Turn]) -> str:
    words = []
    for turn in turns:
        position = rules.follow(position, turn)
        reply = f" (Daedalus fills {listed(turn.daedalus)})" if turn.daedalus else ""
        words.append(actions_in_words(turn.minotaur) + reply)
    return f"{'; '.join(words)}, which wins on {_line_of(position)}"


def _line_of(won: Position) -> str:
    return line_name(rules.winning_line(won.holes) or ())


def _sentence(actions: Sequence[Action]) -> str:
    return _capitalized(actions_in_words(actions))


def _capitalized(words: str) -> str:
    """`str.capitalize` would lower the names of spaces."""
    return words[0].upper() + words[1:]
