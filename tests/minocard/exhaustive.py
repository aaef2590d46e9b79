"""Brute force over the plain rules, to check the solver against."""

from functools import cache, partial, reduce
from itertools import combinations

from pnp.minocard import rules


@cache
def turn_ends(position, actions):
    """Every position that the Minotaur can end a turn in."""
    least = {position: 0}
    waiting = [position]
    for here in waiting:
        for action in rules.legal_actions(here):
            there, spent = rules.act(here, action), least[here] + rules.cost([action])
            if spent <= actions and spent < least.get(there, 99):
                least[there] = spent
                waiting.append(there)
    return list(least)


def markable(position, variant):
    """The marks that Daedalus may make, less those that the Minotaur can never come to."""
    reachable = rules.possible_holes(position)
    if variant.builder:
        return [gap for gap in rules.buildable(position) if reachable.issuperset(gap)]
    return [space for space in rules.reinforceable(position) if space in reachable]


def replies(position, variant):
    choices = markable(position, variant)
    for count in range(variant.daedalus_actions, -1, -1):
        for marks in combinations(choices, count):
            yield reduce(rules.make_mark, marks, position)


@cache
def forces_win(position, turns, variant):
    if not turns or rules.is_trapped(position):
        return False
    ends = turn_ends(position, variant.minotaur_actions)
    return any(map(rules.has_won, ends)) or (
        turns > 1
        and any(
            all(forces_win(r, turns - 1, variant) for r in replies(end, variant)) for end in ends
        )
    )


def par(position, max_turns, variant):
    return next((n for n in range(1, max_turns + 1) if forces_win(position, n, variant)), None)


def filled_in(position, variant):
    return reduce(rules.make_mark, markable(position, variant), position)


def shortest_script(card, variant):
    """Its length in turns. One action that Daedalus could block is enough to spoil a script."""
    seen, frontier, turns = set(), {rules.opening(card)}, 0
    reply = cache(partial(filled_in, variant=variant))
    while frontier:
        turns += 1
        seen |= frontier
        ends = {end for here in frontier for end in turn_ends(here, variant.minotaur_actions)}
        if any(map(rules.has_won, ends)):
            return turns
        if variant.daedalus_actions:
            ends = set(map(reply, ends))
        frontier = ends - seen
    return None
