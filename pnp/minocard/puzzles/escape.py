"""Makes Escape puzzles: it lays keys, meals and an exit on a route, then blocks other routes."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from pnp.common.chance import Dice
from pnp.minocard import rules
from pnp.minocard.card import SPACES, Card, Face, Space, Spot
from pnp.minocard.puzzles import escape_rules
from pnp.minocard.puzzles.escape_rules import STRENGTH, Escape, Quest
from pnp.minocard.puzzles.puzzle import Puzzle
from pnp.minocard.puzzles.shortest import Way, has_one_set_of_holes, plainest, shortest_ways
from pnp.minocard.rules import Action, Position

FEWEST_ACTIONS = {1: 11, 2: 16, 3: 21}
# The share of the other pillars that is reinforced at first, in hundredths.
REINFORCED_PERCENT = {1: 30, 2: 35, 3: 45}
WALKS, MOST_REPAIRS = 60, 8


def make_escape(card: Card, level: int, dice: Dice) -> Puzzle | None:
    for _ in range(WALKS):
        route, punched = _walk(card, FEWEST_ACTIONS[level] + 1 + dice.below(level + 1), dice)
        if quest := _place_items(route, punched, level, dice):
            pillars = [each for each in product(Face, SPACES) if each not in punched]
            reinforced = {each for each in pillars if dice.below(100) < REINFORCED_PERCENT[level]}
            useless = rules.rubble(card) | {card.start}
            marks = frozenset(
                (face, space)
                for face, space in reinforced
                if not quest.holds_something(space) and space not in useless
            )
            position = rules.opening(card)._replace(reinforced=marks)
            if puzzle := _made_unique(quest, position, punched, len(route) - 1, level, dice):
                return puzzle
    return None


def _walk(card: Card, actions: int, dice: Dice) -> tuple[list[Spot], set[Spot]]:
    """A random route that seldom turns back: the spot after each action, and the spots punched."""
    route = [(Face.FRONT, card.start)]
    punched: set[Spot] = set()
    while len(route) <= actions:
        face, space = route[-1]
        ways = card.ways_from(space, face)
        fresh = [way for way in ways if (face, way) not in route]
        is_hole = not {(face, space), (face.other, space)}.isdisjoint(punched)
        if not is_hole and (not fresh or dice.below(4) == 0) and (face.other, space) not in route:
            punched.add((face, space))
            route.append((face.other, space))
        else:
            route.append((face, dice.pick(fresh or ways)))
    return route, punched


def _place_items(route: list[Spot], punched: set[Spot], keys: int, dice: Dice) -> Quest | None:
    """Keys, meals and an exit placed along the route, or None if they do not fit.

    Each lies where the route first comes to it, on a space of its own that is not punched.
    """
    taken = {route[0][1], *(space for _, space in punched)}

    def claim(actions: range) -> int | None:
        free = [at for at in actions if route.index(route[at]) == at and route[at][1] not in taken]
        if not free:
            return None
        taken.add(route[at := dice.pick(free)][1])
        return at

    end, fed = len(route) - 1, [0]
    if not claim(range(end, end + 1)):
        return None
    while end - fed[-1] > STRENGTH:
        if not (meal := claim(range(fed[-1] + STRENGTH - 2, fed[-1] + STRENGTH + 1))):
            return None
        fed.append(meal)
    found = [claim(range(1 + end * n // keys, end * (n + 1) // keys)) for n in range(keys)]
    spots = frozenset(route[at] for at in found if at)
    return Quest(spots, frozenset(route[at] for at in fed[1:]), route[end]) if all(found) else None


def _made_unique(
    quest: Quest, position: Position, punched: set[Spot], most: int, level: int, dice: Dice
) -> Puzzle | None:
    """The puzzle, with pillars reinforced until its answer is unique, or None if that fails.

    The walked route, which punches `punched` and takes `most` actions, stays open.
    """
    for _ in range(MOST_REPAIRS):
        unfed = _actions_without_hunger(quest, position)
        if unfed >= most:
            return None
        ways = _shortest_escapes(quest, position, most)
        goal = rules.cost(ways[0].actions)
        if goal >= FEWEST_ACTIONS[level] and goal > unfed and has_one_set_of_holes(ways):
            # Five holes on a line would mean nothing, but they would look like a win.
            holes = frozenset(space for _, space in ways[0].punches)
            if len(ways[0].punches) < 2 or rules.winning_line(holes):
                return None
            return Puzzle("escape", level, position, goal, plainest(ways), quest)
        if not (others := sorted({each for way in ways for each in way.punches} - punched)):
            return None
        position = position._replace(reinforced=position.reinforced | {dice.pick(others)})
    return None


def _actions_without_hunger(quest: Quest, position: Position) -> int:
    """How many actions an escape takes if he needs no meals, and punches anew for each flip."""

    @cache
    def onward(spot: Spot) -> list[Spot]:
        face, space = spot
        actions = escape_rules.movements(quest, position._replace(face=face, space=space))
        return [
            (face, each.space) if each.verb == "step" and each.space else (face.other, space)
            for each in actions
        ]

    layer = {((position.face, position.space), quest.keys)}
    met, actions = set(layer), 0
    while layer and (quest.exit, frozenset()) not in layer:
        layer = {(to, keys - {to}) for spot, keys in layer for to in onward(spot)} - met
        met |= layer
        actions += 1
    return actions


def _shortest_escapes(quest: Quest, position: Position, most: int) -> list[Way]:
    @cache
    def steps_to(goal: Spot) -> dict[Space, int]:
        """A lower bound on the steps from each space to the goal, if he could flip anywhere."""
        steps = {goal[1]: 0}
        for space in (reached := [goal[1]]):
            for way in (way for face in Face for way in position.card.ways_from(space, face)):
                if way not in steps:
                    steps[way] = steps[space] + 1
                    reached.append(way)
        return steps

    @cache
    def needs(space: Space, keys: frozenset[Spot], meals: frozenset[Spot]) -> tuple[int, int]:
        """Lower bounds on the actions to get out, and to reach a meal or get out."""
        tours = (steps_to(key)[space] + needs(key[1], keys - {key}, frozenset())[0] for key in keys)
        out = min(tours, default=steps_to(quest.exit)[space])
        return out, min([out, *(steps_to(meal)[space] for meal in meals)])

    def moves(escape: Escape, left: int) -> Iterator[tuple[Action, Escape]]:
        for action, after in escape_rules.moves(escape):
            out, relief = needs(after.position.space, after.keys, after.meals)
            if out <= left - action.cost and relief <= after.strength:
                yield action, after

    start = escape_rules.begin(quest, position)
    return shortest_ways(start, most, moves, lambda escape: escape.position, escape_rules.is_out)
