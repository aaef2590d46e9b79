"""Turns the search's bit masks into the referee's actions and marks."""

from collections import deque
from functools import reduce

from pnp.minocard import rules
from pnp.minocard.rules import Action, Mark, Position, Turn
from pnp.minocard.solver.bitboard import BOTH_FACES, flatten, mark_bit, masks_of
from pnp.minocard.solver.search import Search


def wins(search: Search, position: Position, turns: int) -> bool:
    return search.attack(*masks_of(position), turns) >= 0


def play_out(search: Search, position: Position, turns: int) -> tuple[Turn, ...]:
    """The turns of a forced win that takes exactly `turns`, against the most stubborn defense."""
    game = []
    for left in reversed(range(turns)):
        actions = winning_actions(search, position, left + 1, search.variant.minotaur_actions)
        assert actions is not None
        moved = rules.follow(position, Turn(actions))
        game.append(Turn(actions, _stubborn_reply(search, moved, left) if left else ()))
        position = rules.follow(position, game[-1])
    return tuple(game)


def winning_actions(
    search: Search, position: Position, turns: int, most: int
) -> tuple[Action, ...] | None:
    """A first turn of at most `most` actions that forces a win within `turns`, or None."""
    move = search.winning_move(*masks_of(position), turns, most)
    if move is None:
        return None
    _, _, goal_holes, goal_at = move
    if not search.variant.daedalus_actions:  # Then it does not matter which face ends up.
        goal_at |= (flatten(goal_at) & goal_holes) * BOTH_FACES
    queue: deque[tuple[Position, tuple[Action, ...]]] = deque([(position, ())])
    while True:
        position, actions = queue.popleft()
        holes, at, _ = masks_of(position)
        if rules.has_won(position) or (turns > 1 and holes == goal_holes and at & goal_at):
            return actions
        for action in rules.legal_actions(position):
            longer = (*actions, action)
            if rules.cost(longer) <= most and longer[-2:] != (rules.FLIP,) * 2:
                queue.append((rules.act(position, action), longer))


def saving_reply(
    search: Search, position: Position, turns: int, most: int
) -> tuple[Mark, ...] | None:
    """At most `most` marks that leave the Minotaur no forced win within `turns`, or None."""
    proof, reply = search.defend(*masks_of(position), turns, most)
    return None if proof >= 0 else _markable_in(search, position, reply)


def _markable_in(search: Search, position: Position, mask: int) -> tuple[Mark, ...]:
    marks = rules.markable(position, search.variant)
    return tuple(mark for mark in marks if mask & mark_bit(position.face, mark))


def _stubborn_reply(search: Search, position: Position, turns: int) -> tuple[Mark, ...]:
    """Daedalus's marks that delay the win for all of `turns`. Spare marks get in its way too."""
    most = search.variant.daedalus_actions
    reply = list(saving_reply(search, position, turns - 1, most) or ())
    for mark in list(reply):
        others = [other for other in reply if other != mark]
        if not wins(search, reduce(rules.make_mark, others, position), turns - 1):
            reply = others
    position = reduce(rules.make_mark, reply, position)
    while len(reply) < most and (choices := rules.markable(position, search.variant)):
        zone = search.attack(*masks_of(position), turns)
        urgent = _markable_in(search, position, zone) or choices
        reply.append(min(urgent, key=lambda mark: mark.distance(position.space)))
        position = rules.make_mark(position, reply[-1])
    return tuple(sorted(reply))
