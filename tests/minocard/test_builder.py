"""Daedalus the builder: his rules, his proofs and his pages."""

import json
import random
from functools import reduce
from itertools import product
from pathlib import Path

import pytest

import pnp as api
from pnp.minocard import rules
from pnp.minocard.art.sizes import CARD_SIZES
from pnp.minocard.card import BLANK, GAPS, SPACES, Card, Face, Space, lettered, rooms_in
from pnp.minocard.rules import Variant
from pnp.minocard.solver.solver import Solver
from tests.minocard import exhaustive
from tests.structure import structure_of

KNOWN = json.loads(Path(__file__).with_name("builder_answers.json").read_bytes())["cards"]
CLASSIC = api.load_card("classic")
DUEL = "CJDFFFJK"
COUNTS = [(1, 1), (2, 1), (2, 2), (3, 0), (3, 1), (3, 2), (3, 3), (4, 2), (5, 4)]
VARIANTS = [Variant(*counts, builder=True) for counts in COUNTS]
FIRST_TURN = "step D4, punch, flip, step E4"


def after(moves, card=CLASSIC):
    return api.play(api.start_game(card, builder=True), moves)


@pytest.mark.parametrize(
    "typed",
    [
        "wall D3-D4, wall D4-D5",
        "wall D4 D3, wall D5 D4",
        "WALLS d3 – d4 and D4/D5",
        "wall D3D4 D4D5",
        "Daedalus draws the walls D3-D4 and D4-D5 on the back.",
        "build a wall between D3 and D4, then a wall between D5 and D4",
    ],
)
def test_a_wall_is_read_as_people_type_it(typed):
    assert after(f"{FIRST_TURN}; {typed}").moves.endswith("; wall D3-D4, wall D4-D5")


@pytest.mark.parametrize(
    ("moves", "rule"),
    [
        ("reinforce E5", "draws walls between spaces, and reinforces nothing"),
        ("wall D4-E4", "along a side of the Minotaur's space, E4"),
        ("wall C4-D4", "already a wall at C4-D4"),
        ("wall D3-D4 D4-D3", "already a wall at D3-D4"),
        ("wall C3-D4", "side by side"),
        ("wall C3-C3", "side by side"),
        ("wall D3", "needs the two spaces"),
        ("wall", "needs the two spaces"),
        ("wall E7-F7", "'F7' is not a space"),
        ("wall D3-D4 D4-D5 C5-D5", "only 2 actions"),
        ("wall D4-D5; step D4, step D5", "A wall is in the way on the back"),
        ("pass; wall D4-D5", "Only Daedalus may do that"),
    ],
)
def test_an_illegal_move_names_its_rule(moves, rule):
    with pytest.raises(api.PnpError, match=rule):
        after(f"{FIRST_TURN}; {moves}")


def test_a_wall_in_the_pillar_game_names_the_option(pnp):
    said = pnp.error("hint classic --moves", "step D4; wall C3-C4")
    assert "Daedalus reinforces pillars. He draws walls only with --builder." in said


def test_a_wall_blocks_only_its_own_face():
    game = after("punch; wall A1-B1 D4-D5; step D4", BLANK)
    assert "step D5" not in api.legal_moves(api.play(game, "pass"))
    assert "step D5" in api.legal_moves(api.play(game, "pass; punch, flip..."))


def test_walls_can_trap_him():
    strip = ("AAAAA", *(letter * 5 for letter in "BCDEFG"))
    card = Card(strip, ("ABCDE", "FGHIJ") * 3 + ("ABCDE",), Space(0, 0))
    assert after("pass; wall D1-E1", card).status == "trapped"
    assert after("step B1; wall A2-B2", card).status == "playing"


def test_the_json_has_the_rules_and_the_walls(pnp):
    facts = pnp.json("hint classic --builder --moves", f"{FIRST_TURN}; wall D5 D4")
    assert facts["builder"] is True
    assert facts["position"]["walls"] == {"front": [], "back": ["D4-D5"]}
    assert pnp.json("hint classic")["builder"] is False
    assert "###" in pnp.run("hint classic --builder --moves", "punch; wall C2-D2 E4-E5").stdout


@pytest.mark.parametrize("entry", KNOWN, ids=lambda entry: entry["id"])
def test_the_known_answers(entry):
    solution = api.find_solution(api.load_card(entry["id"]), max_turns=6, builder=True)
    assert solution.verdict.par == entry["par"]
    assert solution.verdict.scripted == bool(entry["script_turns"])
    assert (solution.script and len(solution.script)) == entry["script_turns"]


def endgame(dice):
    """Holes on part of a line, and so few open gaps that every defense can be tried."""
    line = sorted(dice.choice(rules.LINES[:12]))
    holes = {*dice.sample(line, dice.choice([2, 3, 3, 4])), *dice.sample(SPACES, 6)}
    near = [(face, gap) for face in Face for gap in GAPS if set(gap) & set(line)]
    along = [(face, gap) for face, gap in near if set(gap) <= set(line)]
    spared = {*dice.sample(along, 6), *dice.sample(near, 4)}
    walls = frozenset(product(Face, GAPS)) - spared
    face = dice.choice(list(Face))
    position = rules.Position(BLANK, dice.choice(line), face, frozenset(holes), walls=walls)
    return endgame(dice) if rules.has_won(position) or rules.is_trapped(position) else position


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
@pytest.mark.slow
def test_par_agrees_with_brute_force(variant):
    dice, solver = random.Random(str(variant)), Solver(BLANK, variant)
    max_turns = 4 if variant.minotaur_actions < 3 else 3
    pars = []
    for position in (endgame(dice) for _ in range(15)):
        pars.append(solver.par(max_turns, position))
        assert pars[-1] == exhaustive.par(position, max_turns, variant), position
    assert len(set(pars)) > 1


def small_card(dice):
    """Random walls among row 4 and a space above it. Every other space is sealed."""
    open_spaces = {*(Space(3, column) for column in range(5)), Space(2, 2)}
    faces = [
        [
            [dice.choice("AAAAB") if Space(r, c) in open_spaces else f"{r}{c}" for c in range(5)]
            for r in range(7)
        ]
        for _ in Face
    ]
    return Card(*(lettered(rooms_in(face)) for face in faces), dice.choice(sorted(open_spaces)))


@pytest.mark.slow
def test_scripts_of_any_length_agree_with_brute_force():
    dice, lengths = random.Random("scripts"), []
    for variant, _ in product(VARIANTS[:3] + VARIANTS[4:6], range(4)):
        solution = Solver(card := small_card(dice), variant).solution(1)
        lengths.append(exhaustive.shortest_script(card, variant))
        assert solution.verdict.scripted == (lengths[-1] is not None)
        assert (solution.script and len(solution.script)) == lengths[-1]
    assert None in lengths
    assert max(filter(None, lengths)) > 4


def test_a_printed_solution_reads_back_as_a_win_at_par(pnp):
    printed = pnp.run(f"solve {DUEL} --builder").stdout
    game = after(printed[printed.index("The forced win") :], api.load_card(DUEL))
    assert (game.status, game.turn_number) == ("won", 5)


def test_a_script_wins_whatever_he_builds():
    variant = Variant(builder=True)
    first, *others = api.find_solution(CLASSIC, builder=True).script
    position = reduce(rules.act, first, rules.opening(CLASSIC))
    for turn in others:
        position = reduce(rules.act, turn, exhaustive.filled_in(position, variant))
    assert (rules.has_won(position), len(others) + 1) == (True, 4)


@pytest.mark.parametrize("level", ["beginner", "casual", "master"])
def test_a_master_makes_par_against_each_builder(level):
    game = api.start_game(api.load_card(DUEL), builder=True)
    while game.to_move:
        game = api.play(
            game, api.opponent_turn(game, "master" if game.to_move == "minotaur" else level)
        )
    assert (game.status, game.moves.count("wall")) == ("won", 2 * (game.turn_number - 1))
    assert game.turn_number == 5 if level == "master" else game.turn_number <= 5


@pytest.mark.parametrize("level", ["beginner", "casual"])
def test_a_weaker_minotaur_plays_a_whole_game(level):
    game = api.start_game(api.load_card(DUEL), builder=True)
    while game.to_move and game.turn_number < 40:
        game = api.play(game, api.opponent_turn(game, level))
    assert game.winner
    assert after(game.moves, game.card) == game


def test_a_seed_keeps_its_builder_cards(pnp):
    cards = pnp.json("minocard --builder --seed friday --difficulty rising --mazes 3")["cards"]
    assert [(card["id"], card["par"], card["scripted"]) for card in cards] == [
        ("CHAY3F7X", 5, True),
        ("CJWKVP6F", 5, False),
        ("CE337CHF", 6, False),
    ]
    (handicapped,) = pnp.json("minocard --builder --seed friday --minotaur-actions 4")["cards"]
    assert (handicapped["id"], handicapped["builder"]) == (cards[1]["id"], True)
    assert api.card_id(api.make_cards("friday", builder=True)[0].card) == cards[1]["id"]


@pytest.mark.parametrize("job", ["minocard", "box minocard"])
def test_the_pages_teach_walls_and_not_pillars(pnp, job):
    facts = pnp.json(f"{job} --layout {DUEL} --builder")
    assert "-builder" in facts["files"][0]
    pdf = pnp.pdf(f"{job} --layout {DUEL} --builder")
    text = pdf.text
    assert "Walls · Par 5" in text
    assert "draws a wall" in structure_of(pdf).text
    assert not any(word in text for word in ("fill", "reinforce"))


def test_a_card_has_a_stroke_in_each_open_gap(pnp):
    length = 0.62 * CARD_SIZES["poker"].pitch

    def strokes(flags):
        (page,) = pnp.pdf(f"minocard --layout {DUEL} {flags}").pages
        lines = [line for shape in page.shapes for line in shape.strokes if len(line) == 2]
        return sum(
            abs(complex(*a) - complex(*b)) == pytest.approx(length, abs=0.01) for a, b in lines
        )

    card = api.load_card(DUEL)
    assert strokes("--builder") - strokes("") == sum(len(card.open_gaps(face)) for face in Face)
