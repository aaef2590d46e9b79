import gc
import json
import random
from functools import reduce
from itertools import product
from pathlib import Path

import pytest

from pnp.minocard import rules
from pnp.minocard.art.examples import CLASSIC
from pnp.minocard.card import BLANK, SPACE_NAMED, SPACES, Card, Face, Space, lettered, rooms_in
from pnp.minocard.game import Game, new_game
from pnp.minocard.layouts import built_in_mazes, load_card
from pnp.minocard.rules import Turn, Variant
from pnp.minocard.solver import search
from pnp.minocard.solver.solver import Solver
from tests.minocard import exhaustive
from tests.minocard.moves import play, read_actions

KNOWN = json.loads(Path(__file__).with_name("answers.json").read_bytes())["cards"]
ANSWERS = ("winnable", "fewest_actions", "par", "scripted")
VARIANTS = [Variant(*counts) for counts in product(range(1, 6), range(5))]


def card_of(entry):
    return Card(tuple(entry["front"]), tuple(entry["back"]), SPACE_NAMED[entry["start"]])


def answers(card):
    verdict = Solver(card).verdict(6)
    return {name: getattr(verdict, name) for name in ANSWERS}


def counts(variant):
    return f"{variant.minotaur_actions}v{variant.daedalus_actions}"


@pytest.mark.parametrize("entry", KNOWN, ids=lambda entry: entry["name"])
def test_the_known_answers(entry):
    assert answers(card_of(entry)) == {name: entry[name] for name in ANSWERS}


@pytest.mark.parametrize("entry", KNOWN[:12], ids=lambda entry: entry["name"])
def test_a_mirrored_card_has_the_same_answers(entry):
    card = card_of(entry)
    row, column = card.start
    sideways = Card(*(tuple(r[::-1] for r in card.rows(f)) for f in Face), Space(row, 4 - column))
    upside_down = Card(card.front[::-1], card.back[::-1], Space(6 - row, column))
    assert answers(sideways) == answers(upside_down) == {name: entry[name] for name in ANSWERS}


def test_forgetting_everything_now_and_then_changes_no_answer(monkeypatch):
    monkeypatch.setattr(search, "MEMORY_LIMIT", 3000)
    solver = Solver(load_card("theseus"))
    assert solver.par(7) == 6
    assert len(solver._duel._table) < 1000


def play_script(card, script, variant=rules.STANDARD):
    """Against a Daedalus who fills every pillar that he may."""
    position = rules.opening(card)
    for actions in script:
        position = exhaustive.filled_in(position, variant) if actions is not script[0] else position
        position = play(position, Turn(actions), variant)
    return position


def test_the_script_for_classic_wins_whatever_daedalus_does():
    script = [
        "step D4, punch D4, flip, step E4",
        "punch E4, flip, step E3, punch E3, flip",
        "flip, step E2, punch E2, step E3, flip",
        "flip, step E4, step E5, punch E5, flip",
        "flip, step E6, punch E6",
    ]
    assert rules.has_won(play_script(CLASSIC, list(map(read_actions, script))))


def random_defender(position, dice):
    return dice.sample(rules.reinforceable(position), 2)


def greedy_defender(position, dice):
    """Fills the nearest pillars of the fullest lines."""

    def urgency(space):
        holes = max(len(line & position.holes) for line in rules.LINES if space in line)
        return -holes, abs(complex(*space) - complex(*position.space)), dice.random()

    return sorted(rules.reinforceable(position), key=urgency)[:2]


@pytest.mark.parametrize("defender", [random_defender, greedy_defender])
@pytest.mark.parametrize("entry", built_in_mazes(), ids=lambda entry: entry.name)
def test_the_solvers_strategy_wins_within_par(entry, defender):
    solver = Solver(load_card(entry.name))
    for seed in range(8):
        dice, position = random.Random(seed), rules.opening(solver.card)
        for left in range(entry.par, 0, -1):
            position = play(position, Turn(solver.attack(Game(position), left).turn))
            if rules.has_won(position):
                break
            position = play(position, Turn((), tuple(defender(position, dice))))
        assert rules.has_won(position)


def test_there_is_no_winning_turn_short_of_par():
    assert Solver(CLASSIC).attack(new_game(CLASSIC), 4).wins_in is None


def endgame(dice):
    """Holes on part of a line, and so few open pillars that every defense can be tried."""
    card = dice.choice([BLANK, *map(card_of, KNOWN[3:9])])
    line = sorted(dice.choice(rules.LINES))
    holes = {*dice.sample(line, dice.choice([2, 3, 3, 4])), *dice.sample(SPACES, 4)}
    pillars = set(product(Face, SPACES))
    spared = set(
        dice.sample(sorted(product(Face, set(line) - holes)), min(5, 2 * len(set(line) - holes)))
    )
    spared |= set(dice.sample(sorted(pillars), 2))
    position = rules.Position(
        card,
        dice.choice(line),
        dice.choice(list(Face)),
        frozenset(holes),
        frozenset(pillars - spared),
    )
    return endgame(dice) if rules.has_won(position) or rules.is_trapped(position) else position


def test_he_is_trapped_exactly_when_no_line_is_open():
    dice, pillars, seen = random.Random("trapped"), sorted(product(Face, SPACES)), set()
    for _ in range(300):
        opening = rules.opening(card_of(dice.choice(KNOWN)))
        position = opening._replace(reinforced=frozenset(dice.sample(pillars, dice.randrange(60))))
        assert rules.is_trapped(position) == (not rules.open_lines(position))
        seen.add(rules.is_trapped(position))
    assert seen == {True, False}


@pytest.mark.parametrize("variant", VARIANTS, ids=counts)
@pytest.mark.slow
def test_par_agrees_with_brute_force_in_every_variant(variant):
    dice = random.Random(counts(variant))
    max_turns = 5 if variant.minotaur_actions == 1 else 3
    pars = []
    for position in (endgame(dice) for _ in range(20)):
        pars.append(Solver(position.card, variant).par(max_turns, position))
        assert pars[-1] == exhaustive.par(position, max_turns, variant), position
    assert len(set(pars)) > 1


def small_card(dice):
    """Random walls among six spaces around row 4. Every other space is sealed on both faces."""
    open_spaces = {*(Space(3, column) for column in range(5)), Space(2, 2)}
    faces = [
        [
            [dice.choice(letters) if Space(r, c) in open_spaces else f"{r}{c}" for c in range(5)]
            for r in range(7)
        ]
        for letters in ("AAAB", "AAAAB")
    ]
    return Card(*(lettered(rooms_in(face)) for face in faces), dice.choice(sorted(open_spaces)))


@pytest.mark.parametrize("variant", VARIANTS, ids=counts)
@pytest.mark.slow
def test_scripts_and_routes_agree_with_brute_force(variant):
    dice = random.Random(counts(variant))
    for card in (small_card(dice) for _ in range(5)):
        solution = Solver(card, variant).solution()
        length = exhaustive.shortest_script(card, variant)
        assert solution.verdict.scripted == (length is not None)
        assert (solution.script and len(solution.script)) == length
        assert solution.verdict.fewest_actions == exhaustive.shortest_script(card, Variant(1, 0))


def corridor(front, back, start):
    """Column C has these rooms, from the top. Every other space is sealed on both faces."""
    faces = [
        [[f"{r}a", f"{r}b", rooms[r], f"{r}d", f"{r}e"] for r in range(7)]
        for rooms in (front, back)
    ]
    return Card(*(lettered(rooms_in(face)) for face in faces), SPACE_NAMED[start])


@pytest.mark.parametrize(
    "card",
    [
        corridor("AAAABCD", "AABCCCC", "C1"),
        corridor("AAAABCC", "AAABBBB", "C7"),
        corridor("AABBCDD", "ABBCCCC", "C5"),
    ],
)
@pytest.mark.slow
def test_a_duel_agrees_with_brute_force_under_the_standard_rules(card):
    verdict = Solver(card).verdict(5)
    assert (verdict.par, verdict.scripted) == (5, False)
    assert exhaustive.shortest_script(card, rules.STANDARD) is None
    assert exhaustive.par(rules.opening(card), 5, rules.STANDARD) == 5


@pytest.mark.parametrize(
    "variant", [Variant(), Variant(2, 1), Variant(4, 4), Variant(5, 0)], ids=counts
)
@pytest.mark.parametrize("name", ["classic", "theseus"])
def test_the_reported_moves_replay_by_the_rules(pnp, name, variant):
    report = pnp.json(
        f"solve {name} --minotaur-actions {variant.minotaur_actions} "
        f"--daedalus-actions {variant.daedalus_actions} --max-turns 9"
    )
    card = load_card(name)

    def actions(words):
        return read_actions(", ".join(words)) if words else ()

    route = actions(report["route"])
    assert rules.has_won(reduce(rules.act, route, rules.opening(card)))
    assert rules.cost(route) == report["fewest_actions"]

    position, solver = rules.opening(card), Solver(card, variant)
    for played, turn in enumerate(report["forced_win"]):
        assert solver.par(9, position) == report["par"] - played  # The defense gives nothing away.
        marks = tuple(SPACE_NAMED[space] for space in turn["daedalus"])
        position = play(position, Turn(actions(turn["minotaur"]), marks), variant)
    assert rules.has_won(position)

    assert (report["script"] is not None) == report["scripted"]
    if report["scripted"] and variant.daedalus_actions:
        assert rules.has_won(play_script(card, list(map(actions, report["script"])), variant))


def test_a_position_that_is_already_won_needs_no_turn():
    won = rules.opening(CLASSIC)._replace(holes=rules.LINES[0])
    assert Solver(CLASSIC).par(3, won) == 0


@pytest.mark.parametrize("builder", [False, True])
def test_a_solvers_tables_go_with_it_and_wait_for_no_collector(builder):
    gc.collect()
    gc.disable()
    try:
        Solver(CLASSIC, Variant(builder=builder)).solution(4)
        assert gc.collect() == 0
    finally:
        gc.enable()
