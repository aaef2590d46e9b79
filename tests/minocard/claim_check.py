"""Checks what the prompts and hints claim, with the referee alone.

Each check is written from what its sentence means to a reader. None uses the solver.
"""

from collections import Counter
from functools import cache, lru_cache
from itertools import count, product
from random import Random

from pnp.minocard import rules
from pnp.minocard.card import (
    BLANK,
    SPACE_NAMED,
    SPACES,
    Card,
    Face,
    Gap,
    gap_between,
    neighbors,
)
from pnp.minocard.game import Game, Role, Status, is_pass, new_game
from pnp.minocard.generator.candidates import candidate, count_candidates
from pnp.minocard.layouts import built_in_names, load_card
from pnp.minocard.play.hint import find_hint
from pnp.minocard.play.reasons import Why
from pnp.minocard.rules import CONCEDE, FLIP, LINES, Action, IllegalMoveError, Variant
from pnp.web.studio.minocard.lesson import Tip, prompt_claims

VARIANTS = [Variant(*each) for each in product(range(1, 6), range(5), (False, True))]
# He starts in a room of one space, so he cannot begin with a step.
CELL = Card(("AAAAA",) * 3 + ("AABAA",) + ("AAAAA",) * 3, BLANK.back, SPACE_NAMED["C4"])
CARDS = [*map(load_card, built_in_names()), BLANK, CELL]


def allows(game, action):
    try:
        game.act(action)
    except IllegalMoveError:
        return False
    return True


def can_step(game):
    return any(allows(game, Action("step", space)) for space in neighbors(game.position.space))


def can_punch(game):
    return allows(game, Action("punch", game.position.space))


def marks_of(game):
    """Every pillar and every gap that the referee lets Daedalus mark now."""
    return {action.place for action in game.legal_actions() if action.is_a_mark}


@lru_cache
def open_lines(position):
    possible = rules.possible_holes(position)
    return [line for line in LINES if len(line & possible) >= 5]


def most_holes(position, lines):
    return max(len(line & position.holes) for line in lines)


def marks_only_open_pillars_face_up(game):
    """Whether Daedalus may cross just the open pillars of the face up, less the Minotaur's."""
    at = game.position
    crossed = {space for face, space in at.reinforced if face is at.face}
    marks = marks_of(game)
    return (
        bool(marks)
        and marks == set(SPACES) - at.holes - crossed - {at.space}
        and rules.make_mark(at, min(marks)).reinforced - at.reinforced == {(at.face, min(marks))}
    )


def may_draw_walls(game, _):
    at = game.position
    walls = {gap for face, gap in at.walls if face is at.face}
    free = set(at.card.open_gaps(at.face)) - walls
    marks = marks_of(game)
    return bool(marks) and marks == {gap for gap in free if at.space not in gap}


def flip_chooses_daedalus_face(game, _):
    if not allows(game, FLIP):
        return False
    ends = [game.end_turn(), game.play([FLIP])]
    return {end.position.face for end in ends} == set(Face) and all(e.actions_left for e in ends)


def flip_is_free(game, _):
    return allows(game, FLIP) and (
        (game.act(FLIP).actions_left, game.act(FLIP).position.face)
        == (game.actions_left, game.position.face.other)
    )


def is_best_line(game, claim):
    at = game.position
    return claim.line in open_lines(at) and len(claim.line & at.holes) == claim.holes == most_holes(
        at, open_lines(at)
    )


def crosses_stop_only_punches_on_their_face(game, _):
    at = game.position
    crossed = [(face, space) for face, space in at.reinforced if space not in at.holes]
    return bool(crossed) and all(
        not rules.can_punch(at._replace(face=face, space=space))
        and all(
            Action("step", space) in rules.legal_actions(at._replace(face=face, space=beside))
            for beside in at.card.ways_from(space, face)
        )
        for face, space in crossed
    )


def can_end_on_a_hole(game, _):
    """A pass does not count, since it may lose the game."""
    ends = rules.turn_ends(game.position, game.actions_left)
    return any(e.space in e.holes and not is_pass(game.open_turn + way) for e, way in ends.items())


def two_passes_lose(game, _):
    fresh = next(game.history())
    five = frozenset(SPACE_NAMED[name] for name in ("C1", "C2", "C4", "C6", "C7"))
    return fresh.play([]).play([]).winner is Role.DAEDALUS and rules.winning_line(five) == five


def is_minotaur(game, _=None):
    return game.to_move is Role.MINOTAUR


PROMPT_CHECKS = {
    Tip.STEP: lambda game, _: can_step(game),
    Tip.STEP_OR_PUNCH: lambda game, _: can_step(game) and can_punch(game),
    Tip.PUNCH: lambda game, _: can_punch(game),
    Tip.FLIP: flip_is_free,
    Tip.REINFORCE: lambda game, _: marks_only_open_pillars_face_up(game),
    Tip.DRAW_A_WALL: may_draw_walls,
    Tip.CHOOSE_A_FACE: flip_chooses_daedalus_face,
    Tip.END_THE_TURN: lambda game, _: (
        game.to_move and not (can_step(game) or can_punch(game) or marks_of(game))
    ),
    Tip.MINOTAURS_GOAL: lambda game, _: is_minotaur(game) and most_holes(game.position, LINES) < 5,
    Tip.DAEDALUS_GOAL: lambda game, _: game.to_move is Role.DAEDALUS and open_lines(game.position),
    Tip.YOUR_BEST_LINE: lambda game, claim: is_minotaur(game) and is_best_line(game, claim),
    Tip.HIS_BEST_LINE: lambda game, claim: not is_minotaur(game) and is_best_line(game, claim),
    Tip.LINE_IS_MADE: lambda game, claim: (
        len(claim.line & game.position.holes) == 5 and any(claim.line <= line for line in LINES)
    ),
    Tip.NO_LINE_IS_LEFT: lambda game, _: not open_lines(game.position),
    Tip.WHO_YOU_ARE: is_minotaur,
    Tip.FIRST_STEP: lambda game, claim: (
        not game.moves and allows(game, Action("step", claim.space))
    ),
    Tip.STEP_ON_OTHER_FACE: lambda game, claim: (
        game.card.open_gaps(Face.FRONT) != game.card.open_gaps(Face.BACK)
        and allows(game, Action("step", claim.space))
    ),
    Tip.THE_TRICK: flip_chooses_daedalus_face,
    Tip.CROSSED_PILLARS: crosses_stop_only_punches_on_their_face,
    Tip.END_ON_A_HOLE: can_end_on_a_hole,
    Tip.WHAT_DAEDALUS_MARKS: lambda game, _: marks_only_open_pillars_face_up(
        Game(game.position, game.variant).end_turn()
    ),
    Tip.COLUMNS_AND_LOSING: two_passes_lose,
}


def in_the_way(position, actions):
    """The marks that would forbid these actions, each with its face."""
    marks = set()
    for action in actions:
        if action.space:
            is_punch = action.verb == "punch"
            mark = action.space if is_punch else gap_between(position.space, action.space)
            marks.add((position.face, mark))
        position = rules.act(position, action)
    return frozenset(marks)


@cache
def forced_win(position, actions, turns, variant):
    """None, or all the marks that could hinder one way to force a win in so many turns."""
    all_actions = actions + (turns - 1) * variant.minotaur_actions
    # There is a step between any two punches.
    if not turns or most_holes(position, LINES) + (all_actions + 1) // 2 < 5:
        return None
    ends = rules.turn_ends(position, actions)
    for end, way in ends.items():
        if rules.has_won(end):
            return in_the_way(position, way)
    for end, way in ends.items():
        if (later := win_despite(end, variant.daedalus_actions, turns - 1, variant)) is not None:
            return later | in_the_way(position, way)
    return None


def win_despite(position, marks, turns, variant):
    """The same with Daedalus to move. A reply that hinders nothing of a win leaves that win."""
    hindrances = forced_win(position, variant.minotaur_actions, turns, variant)
    if hindrances is None or not marks:
        return hindrances
    for mark in [m for m in rules.markable(position, variant) if (position.face, m) in hindrances]:
        more = win_despite(rules.make_mark(position, mark), marks - 1, turns, variant)
        if more is None:
            return None
        hindrances |= more
    return hindrances


def minotaur_wins(game, turns):
    """Whether the Minotaur can force a win in so many of his turns, an open one included."""
    if not game.to_move:
        return game.winner is Role.MINOTAUR
    search = forced_win if is_minotaur(game) else win_despite
    return search(game.position, game.actions_left, turns, game.variant) is not None


def has_no_forced_win(game, _, reason):
    return is_minotaur(game) and not minotaur_wins(game, reason.turns)


def threatens_most(game, after, reason):
    ends, lines = rules.turn_ends(game.position, game.actions_left), open_lines(game.position)
    most = max(most_holes(end, lines) for end in ends)
    return has_no_forced_win(game, after, reason) and most_holes(after.position, lines) == most


def stops_forced_wins(game, after, reason):
    return not is_minotaur(game) and not minotaur_wins(after, reason.turns)


def closes_in(game, after, reason):
    was, now = game.position, after.position
    marks = [mark for _, mark in (now.reinforced - was.reinforced) | (now.walls - was.walls)]
    spaces = {space for mark in marks for space in (mark if isinstance(mark, Gap) else [mark])}
    lines = open_lines(was)
    nearest = [line for line in lines if len(line & was.holes) == most_holes(was, lines)]
    return stops_forced_wins(game, after, reason) and any(line & spaces for line in nearest)


# Each takes the game, the game after the hint's turn, and the reason.
REASON_CHECKS = {
    Why.GAME_IS_OVER: lambda game, _, reason: game.status is reason.status is not Status.PLAYING,
    Why.WINS_NOW: lambda game, after, _: (
        most_holes(game.position, LINES) < 5 == most_holes(after.position, LINES)
    ),
    Why.TRAPS: lambda game, after, _: open_lines(game.position) and not open_lines(after.position),
    Why.WINS_BY_PASSING: lambda game, after, _: (
        all(map(is_pass, after.turns[-2:])) and after.winner is game.to_move is Role.DAEDALUS
    ),
    Why.FORCES_A_WIN: lambda game, after, reason: (
        is_minotaur(game) and minotaur_wins(after, reason.turns - 1)
    ),
    Why.HOLDS_OUT_LONGEST: lambda game, after, reason: (
        minotaur_wins(game, reason.turns) and not minotaur_wins(after, reason.turns - 1)
    ),
    Why.HAS_NO_FORCED_WIN: has_no_forced_win,
    Why.THREATENS_MOST: threatens_most,
    Why.STOPS_FORCED_WINS: stops_forced_wins,
    Why.CLOSES_IN: closes_in,
}


def positions(seed):
    """Every moment of whole games, without end. The variants take turns, on ever other mazes.

    Each comes with a hint, or None. A player follows any hint, and otherwise plays hastily.
    """
    dice = Random(seed)
    for variant in (each for _ in count() for each in dice.sample(VARIANTS, len(VARIANTS))):
        card = dice.choice([dice.choice(CARDS), candidate(dice.randrange(count_candidates()))])
        game = new_game(card, variant)
        while game.to_move:
            hint = find_hint(game, depth(game, dice)) if wants_a_hint(game, dice) else None
            for action in hint.best if hint else hasty_turn(game, dice):
                yield game, hint
                game, hint = game.act(action), None
                if not game.to_move:
                    break
            else:
                yield game, hint
                game = game.end_turn()
        yield game, find_hint(game, 1)


def wants_a_hint(game, dice):
    """Hints are slow, so they are asked for most often near the end, where they claim the most."""
    is_near_the_end = game.pass_would_end_it or most_holes(game.position, LINES) >= 4
    return dice.random() < (0.3 if is_near_the_end else 0.06)


def depth(game, dice):
    """How many turns a hint looks ahead. The referee's own search is slow, so it is seldom many."""
    return dice.choice(
        {1: (1, 3, 5), 2: (1, 2, 3), 3: (1, 2)}.get(game.variant.minotaur_actions, [1])
    )


def hasty_turn(game, dice):
    """Mostly a turn that fills a line or marks near the Minotaur, and now and then any other."""
    at = game.position
    if not is_minotaur(game):
        near = sorted(rules.markable(at, game.variant), key=lambda mark: mark.distance(at.space))[
            :8
        ]
        most = min(game.actions_left, len(near))
        return map(rules.marking, dice.sample(near, dice.choice([most, dice.randint(0, most)])))
    if game.turn_number > 12:
        return [CONCEDE]
    ends = rules.turn_ends(at, game.actions_left)
    tried = dice.sample(list(ends), min(len(ends), dice.choice([1, 12, 12])))
    return ends[max(tried, key=lambda end: most_holes(end, open_lines(at)))]


def check(moments, claims_of=prompt_claims):
    """How many claims of each kind were checked, and those that were false, each with its game."""
    met, false = Counter(), []
    for game, hint in moments:
        claims = dict.fromkeys([*claims_of(game, False), *claims_of(game, True)])
        verdicts = [(claim, PROMPT_CHECKS[claim.kind](game, claim)) for claim in claims]
        if hint:
            after = game.play(hint.best) if game.to_move else game
            verdicts.append((hint.claim, REASON_CHECKS[hint.claim.kind](game, after, hint.claim)))
        met.update(claim.kind for claim, _ in verdicts)
        false += [(claim, game) for claim, is_true in verdicts if not is_true]
    forced_win.cache_clear()
    return met, false
