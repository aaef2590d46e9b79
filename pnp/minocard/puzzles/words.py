"""A puzzle's task, and its answer with the reason. What stands between asterisks is bold."""

from collections.abc import Sequence
from functools import reduce

from pnp.common.words import Plural, Wording, Words, listed, sentences, with_commas
from pnp.minocard import rule_words, rules
from pnp.minocard.card import Face, Space
from pnp.minocard.game import Game
from pnp.minocard.play.hint import find_hint
from pnp.minocard.puzzles import escape_rules
from pnp.minocard.puzzles.escape_rules import Quest
from pnp.minocard.puzzles.puzzle import Puzzle
from pnp.minocard.report.moves import in_turns, line_name, move_words, moves_words
from pnp.minocard.rules import Action, Position, Turn
from pnp.minocard.solver.solver import Solver

_ESCAPES = {
    1: Plural(
        "Take the key and reach the exit in *{count} action*, without starving.",
        "Take the key and reach the exit in *{count} actions*, without starving.",
    ),
    2: Plural(
        "Take both keys and reach the exit in *{count} action*, without starving.",
        "Take both keys and reach the exit in *{count} actions*, without starving.",
    ),
    3: Plural(
        "Take all three keys and reach the exit in *{count} action*, without starving.",
        "Take all three keys and reach the exit in *{count} actions*, without starving.",
    ),
}
_ATTACK = Plural(
    "Find the Minotaur’s one turn that forces a win in *{count} turn*, counting this one.",
    "Find the Minotaur’s one turn that forces a win in *{count} turns*, counting this one.",
)
_DEFENSES = {
    Face.FRONT: Plural(
        "Reinforce the two pillars on the *front* that stop a forced win in *{count} turn*.",
        "Reinforce the two pillars on the *front* that stop a forced win in *{count} turns*.",
    ),
    Face.BACK: Plural(
        "Reinforce the two pillars on the *back* that stop a forced win in *{count} turn*.",
        "Reinforce the two pillars on the *back* that stop a forced win in *{count} turns*.",
    ),
}

# Each of these is for the face that is up, which is the one that Daedalus marks.
_SHELTERED = {
    Face.FRONT: Words(
        "He leaves the front up, so Daedalus cannot touch the back, and no two pillars on the "
        "front stop every way to finish."
    ),
    Face.BACK: Words(
        "He leaves the back up, so Daedalus cannot touch the front, and no two pillars on the "
        "back stop every way to finish."
    ),
}
_UNDERFOOT = {
    Face.FRONT: Words(
        "Daedalus cannot touch the back, nor {space} under the Minotaur, and no two pillars on "
        "the front stop every way to finish."
    ),
    Face.BACK: Words(
        "Daedalus cannot touch the front, nor {space} under the Minotaur, and no two pillars on "
        "the back stop every way to finish."
    ),
}
_SUPPOSING = {
    Face.FRONT: Words("Say he crosses {spaces} on the front."),
    Face.BACK: Words("Say he crosses {spaces} on the back."),
}
_SAVING = {
    Face.FRONT: Words("*Reinforce {spaces} on the front.* He can win by either."),
    Face.BACK: Words("*Reinforce {spaces} on the back.* He can win by either."),
}
_HOLDING = {
    Face.FRONT: Words("Daedalus crosses {spaces} on the front, and holds."),
    Face.BACK: Words("Daedalus crosses {spaces} on the back, and holds."),
}
_ANSWERED = {
    Face.FRONT: Words("{moves} (Daedalus crosses {spaces} on the front)"),
    Face.BACK: Words("{moves} (Daedalus crosses {spaces} on the back)"),
}


def task(puzzle: Puzzle) -> Wording:
    if puzzle.quest:
        words = _ESCAPES[len(puzzle.quest.keys)]
    elif puzzle.kind == "defend":
        words = _DEFENSES[puzzle.position.face]
    else:
        words = rule_words.COLLAPSE_TASK if puzzle.kind == "collapse" else _ATTACK
    return words.filled(count=puzzle.goal)


def explanation(puzzle: Puzzle) -> list[Wording]:
    """The paragraphs that give a puzzle's answer and say why it works."""
    explain = {"attack": _attack, "defend": _defense}.get(puzzle.kind, _route)
    return explain(puzzle)


def _route(puzzle: Puzzle) -> list[Wording]:
    end = rules.follow(puzzle.position, Turn(puzzle.answer))
    holes = Words("*Holes at {spaces}.*", spaces=listed(sorted(map(str, end.holes))))
    way = Words("The way: {moves}.")
    if puzzle.quest:
        return [holes, way.filled(moves=_escape_moves(puzzle, puzzle.quest))]
    line = Words("The line: {line}.", line=_line_of(end))
    return [sentences(holes, line), way.filled(moves=moves_words(puzzle.answer))]


def _escape_moves(puzzle: Puzzle, quest: Quest) -> Wording:
    """The answer's moves in words, with a note on each that reaches a key, a meal or the exit."""
    escape, moves = escape_rules.begin(quest, puzzle.position), []
    for action in puzzle.answer:
        before, escape = escape, dict(escape_rules.moves(escape))[action]
        move = move_words(action)
        if escape.keys != before.keys:
            move = Words("{move} (key)", move=move)
        elif escape.meals != before.meals:
            move = Words("{move} (meal)", move=move)
        elif escape_rules.is_out(escape):
            move = Words("{move} (exit)", move=move)
        moves.append(move)
    return with_commas(moves)


def _attack(puzzle: Puzzle) -> list[Wording]:
    end = rules.follow(puzzle.position, Turn(puzzle.answer))
    shelter = _SHELTERED if end.space in end.holes else _UNDERFOOT
    reply = _spaces(find_hint(Game(puzzle.position).play(puzzle.answer), puzzle.goal).best)
    held = rules.follow(end, Turn((), reply))
    finish = Solver(puzzle.card).forced_win(puzzle.goal - 1, held)
    supposing = _SUPPOSING[end.face].filled(spaces=listed(reply)) if reply else None
    then = Words(
        "Then: {turns}, which wins ({line}).",
        turns=_turns_words(held, finish),
        line=_line_of(reduce(rules.follow, finish, held)),
    )
    return [
        Words("*The turn: {moves}.*", moves=moves_words(puzzle.answer)),
        shelter[end.face].filled(space=end.space),
        sentences(supposing, then),
    ]


def _defense(puzzle: Puzzle) -> list[Wording]:
    solver, position = Solver(puzzle.card), puzzle.position
    spaces = _spaces(puzzle.answer)
    paragraphs: list[Wording] = [_SAVING[position.face].filled(spaces=listed(spaces))]
    for left_open, crossed in (spaces, spaces[::-1]):
        half = rules.reinforce(position, crossed)
        finish = solver.forced_win(puzzle.goal, half)
        paragraphs.append(
            Words(
                "With {space} open: {turns}, which wins ({line}).",
                space=left_open,
                turns=_turns_words(half, finish),
                line=_line_of(reduce(rules.follow, finish, half)),
            )
        )
    return [*paragraphs, _held(Game(rules.follow(position, Turn((), spaces))), puzzle.goal)]


def _held(game: Game, turns: int) -> Wording:
    """Sentences that show how the Minotaur's best try fails against the right defense."""
    if not game.to_move:
        return Words("With both crossed, he is trapped.")
    attempt = find_hint(game, turns).best or ()
    game = game.play(attempt)
    reply = _spaces(find_hint(game, turns).best)
    holding = _HOLDING[game.position.face] if reply else Words("Daedalus passes, and holds.")
    return sentences(
        Words("With both crossed, he may try: {moves}.", moves=moves_words(attempt)),
        holding.filled(spaces=listed(reply)),
    )


def _turns_words(position: Position, turns: Sequence[Turn]) -> Wording:
    played = []
    for turn in turns:
        position = rules.follow(position, turn)
        moves = moves_words(turn.minotaur)
        if turn.daedalus:
            moves = _ANSWERED[position.face].filled(moves=moves, spaces=listed(turn.daedalus))
        played.append(moves)
    return in_turns(played)


def _spaces(actions: Sequence[Action] | None) -> tuple[Space, ...]:
    return tuple(action.space for action in actions or () if action.space)


def _line_of(won: Position) -> Wording:
    return line_name(rules.winning_line(won.holes) or ())
