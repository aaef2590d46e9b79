"""A plain search for each kind of puzzle. It reads the JSON, and shares no code with pnp."""

from functools import cache
from itertools import combinations

COLUMNS = "ABCDE"
LINES = [
    *({f"{c}{r}" for c in COLUMNS} for r in range(1, 8)),
    *({f"{c}{r}" for r in range(1, 8)} for c in COLUMNS),
    *(
        {f"{c}{r + i}" for i, c in enumerate(way)}
        for r in (1, 2, 3)
        for way in (COLUMNS, COLUMNS[::-1])
    ),
]
OTHER = {"front": "back", "back": "front"}


@cache
def missing(holes):
    """How many more holes the fullest line needs."""
    return max(5 - max(len(line & holes) for line in LINES), 0)


class Check:
    """A state is (space, face, holes)."""

    def __init__(self, puzzle):
        self.puzzle, at = puzzle, puzzle["position"]
        self.start = at["space"], at["face"], frozenset(at["holes"])
        self.filled = frozenset((f, s) for f, spaces in at["reinforced"].items() for s in spaces)
        self.ways = {}
        for face in OTHER:
            rooms = {(c, r): row[c] for r, row in enumerate(puzzle["card"][face]) for c in range(5)}
            for (c, r), room in rooms.items():
                near = [(c + 1, r), (c - 1, r), (c, r + 1), (c, r - 1)]
                self.ways[face, f"{COLUMNS[c]}{r + 1}"] = [
                    f"{COLUMNS[x]}{y + 1}" for x, y in near if rooms.get((x, y)) == room
                ]
        self.ends, self.forces = cache(self._ends), cache(self._forces)

    def actions(self, state, filled):
        """Each with a free flip before it, or none."""
        space, face, holes = state
        for side in OTHER if space in holes else [face]:
            yield from ((way, side, holes) for way in self.ways[side, space])
            if space not in holes and (side, space) not in filled:
                yield space, side, holes | {space}

    def collapses(self):
        """The fewest actions, up to the goal, and each set of holes that they can end with."""
        layer, met = {self.start}, set()
        for used in range(1, self.puzzle["goal"] + 1):
            left = self.puzzle["goal"] - used
            met |= layer
            onward = {to for state in layer for to in self.actions(state, self.filled)} - met
            layer = {state for state in onward if 2 * missing(state[2]) - 1 <= left}
            if won := {holes for *_, holes in layer if not missing(holes)}:
                return used, won
        return None, set()

    def escapes(self, strength=6):
        keys, meals = (frozenset(map(tuple, self.puzzle[name])) for name in ("keys", "meals"))
        way_out = tuple(self.puzzle["exit"])
        solid = self.filled | {
            (face, space) for _, space in (*keys, *meals, way_out) for face in OTHER
        }
        layer, met = {(self.start, keys, meals, strength)}, set()
        for used in range(1, self.puzzle["goal"] + 1):
            met |= layer
            layer = {
                (
                    to,
                    keys - {place},
                    meals - {place} if strength else frozenset(),
                    strength if place in meals or not strength else left - 1,
                )
                for state, keys, meals, left in layer
                if left or not strength
                for to in self.actions(state, solid)
                for place in [(to[1], to[0])]
            } - met
            if out := {to[2] for to, keys, *_ in layer if not keys and (to[1], to[0]) == way_out}:
                return used, out
        return None, set()

    def _ends(self, state, filled):
        found = {state}
        for _ in range(3):
            found |= {to for each in found for to in self.actions(each, filled)}
        return found | {(s, OTHER[face], holes) for s, face, holes in found if s in holes}

    def _forces(self, state, filled, turns):
        """None, or the pillars that some forced win in so many turns may punch."""
        if 2 * missing(state[2]) - 1 > 3 * turns:
            return None
        for end in sorted(self.ends(state, filled), key=lambda end: missing(end[2])):
            spaces = self.after(end, filled, turns - 1) if missing(end[2]) else frozenset()
            if spaces is not None:
                return spaces | end[2] - state[2]
        return None

    def after(self, end, filled, turns, marks=2):
        """The same with Daedalus to move. A mark off a win's pillars cannot stop that win."""
        spaces = self.forces(end, filled, turns) if turns else None
        for space in sorted(spaces - {end[0]}) if spaces and marks else ():
            if (more := self.after(end, filled | {(end[1], space)}, turns, marks - 1)) is None:
                return None
            spaces |= more
        return spaces

    def par(self, filled, most):
        return next(
            (n for n in range(1, most + 1) if self.forces(self.start, filled, n) is not None), None
        )

    def winning_turns(self):
        turns = self.puzzle["goal"] - 1
        return {
            end for end in self.ends(self.start, self.filled) if self.after(end, self.filled, turns)
        }

    def saving_pairs(self):
        space, face, holes = self.start
        threat = self.forces(self.start, self.filled, self.puzzle["goal"])
        free = sorted(
            s for f, s in self.ways.keys() - self.filled if f == face and s not in holes | {space}
        )
        pairs = (pair for pair in combinations(free, 2) if threat.intersection(pair))
        return [
            pair
            for pair in pairs
            if not self.par(self.filled | {(face, s) for s in pair}, self.puzzle["goal"])
        ]

    def replay(self):
        """The state after the answer, and its count of actions."""
        state, count = self.start, 0
        for action in self.puzzle["answer"]:
            space, face, holes = state
            verb, _, target = action.partition(" ")
            if verb == "flip":
                assert space in holes
                state = space, OTHER[face], holes
            else:
                after = (target, face, holes | {target} if verb == "punch" else holes)
                assert after in self.actions(state, self.filled)
                state, count = after, count + 1
        return state, count


def check(puzzle):
    search, goal = Check(puzzle), puzzle["goal"]
    if puzzle["kind"] == "defend":
        pair = tuple(sorted(action.split()[1] for action in puzzle["answer"]))
        assert search.par(search.filled, goal) == goal, "not the fewest"
        assert search.saving_pairs() == [pair], "not the one answer"
        held = search.filled | {(search.start[1], space) for space in pair}
        assert search.par(held, goal + 1) is None, "a mere delay"
        return
    end, count = search.replay()
    if puzzle["kind"] == "attack":
        assert search.par(search.filled, goal) == goal, "not the fewest"
        assert search.winning_turns() == {end}, "not the one answer"
        return
    fewest, answers = search.collapses() if puzzle["kind"] == "collapse" else search.escapes()
    assert fewest == goal == count, "not the fewest"
    assert answers == {end[2]}, "not the one answer"
    if puzzle["kind"] == "escape":
        assert search.escapes(strength=None)[0] < goal, "hunger does not matter"
