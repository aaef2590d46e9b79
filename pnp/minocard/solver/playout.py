"""What the search has proved, spelled out as moves of the plain rules."""

from collections import deque
from functools import reduce

from pnp.minocard import rules
from pnp.minocard.card import SPACES, Space
from pnp.minocard.masks import spaces_in
from pnp.minocard.rules import Action, Position, Turn
from pnp.minocard.solver.bitboard import BOTH_FACES, flatten, masks_of, pillar
from pnp.minocard.solver.search import Search


def wins(search: Search, position: Position, turns: int) -> bool:
    return search.attack(*masks_of(position), turns) >= 0


def threatened(search: Search, position: Position, turns: int) -> list[Space]:
    """The spaces that a forced win in so many turns may punch from the face that is up."""
    zone = search.attack(*masks_of(position), turns)
    return [space for space in SPACES if zone & pillar(position.face, space)]


def play_out(search: Search, position: Position, turns: int) -> tuple[Turn, ...]:
    """The game that a win in exactly so many turns makes against the most stubborn defense."""
    game = []
    for left in reversed(range(turns)):
        actions = winning_actions(search, position, left + 1, search.minotaur_actions)
        assert actions is not None
        moved = rules.follow(position, Turn(actions))
        game.append(Turn(actions, _stubborn_reply(search, moved, left) if left else ()))
        position = rules.follow(position, game[-1])
    return tuple(game)


def winning_actions(
    search: Search, position: Position, turns: int, most: int
) -> tuple[Action, ...] | None:
    """A first turn, of at most so many actions, that forces a win in so many turns."""
    move = search.winning_move(*masks_of(position), turns, most)
    if move is None:
        return None
    _, _, goal_holes, goal_at = move
    if not search.daedalus_actions:  # Then it does not matter which face ends up.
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
) -> tuple[Space, ...] | None:
    """At most so many pillars that leave the Minotaur no forced win in so many turns."""
    proof, reply = search.defend(*masks_of(position), turns, most)
    if proof >= 0:
        return None
    markable = rules.reinforceable(position)
    return tuple(space for space in spaces_in(flatten(reply)) if space in markable)


def _stubborn_reply(search: Search, position: Position, turns: int) -> tuple[Space, ...]:
    """Pillars that make the win last all its turns. Spare actions get in its way too."""
    reply = list(saving_reply(search, position, turns - 1, search.daedalus_actions) or ())
    for space in list(reply):
        others = [other for other in reply if other != space]
        if not wins(search, reduce(rules.reinforce, others, position), turns - 1):
            reply = others
    position = reduce(rules.reinforce, reply, position)
    while len(reply) < search.daedalus_actions and (choices := rules.reinforceable(position)):
        needed = threatened(search, position, turns)
        urgent = [space for space in choices if space in needed] or choices
        reply.append(min(urgent, key=position.space.distance))
        position = rules.reinforce(position, reply[-1])
    return tuple(sorted(reply))
