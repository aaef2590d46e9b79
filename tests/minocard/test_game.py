"""Games, their notation, and the referee."""

import json
import random
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pnp as api
from pnp.minocard import rules
from pnp.minocard.art.examples import CLASSIC
from pnp.minocard.game import Game
from pnp.minocard.play.hint import lost_win
from pnp.minocard.rules import Variant
from tests.minocard import exhaustive
from tests.minocard.test_solver import endgame

POSITIONS = json.loads(Path(__file__).with_name("positions.json").read_bytes())["positions"]
START = api.start_game(CLASSIC)
PLAIN = "step D4, punch D4, flip, step E4; reinforce E5, reinforce E6; punch E4"


@pytest.mark.parametrize("known", POSITIONS, ids=lambda known: known["id"])
@pytest.mark.slow
def test_the_known_positions_and_their_best_turns(pnp, known):
    report = pnp.json(f"hint {known['id']} --max-turns 5 --moves", known["moves"])
    facts = ("status", "to_move", "wins_in")
    assert [report[fact] for fact in facts] == [known[fact] for fact in facts]
    game = api.play(api.start_game(api.load_card(known["id"])), known["moves"])
    assert game.moves == known["moves"]
    if not known["to_move"]:
        assert (report["best"], report["actions_left"]) == (None, 0)
        return
    after = api.hint(api.play(game, ", ".join(report["best"]) or "pass"), max_turns=5)
    if known["to_move"] == "daedalus":
        assert after.wins_in == known["wins_in"]
    elif known["wins_in"]:
        assert (after.wins_in or 0) == known["wins_in"] - 1
        assert after.wins_in or after.game.status == "won"


@pytest.mark.parametrize("variant", [Variant(), Variant(2, 1), Variant(4, 3), Variant(2, 0)])
@pytest.mark.slow
def test_open_turns_of_either_side_agree_with_brute_force(variant):
    dice, seen = random.Random(str(variant)), set()
    for drawn in range(100):
        if drawn >= 25 and len(seen) >= 4:
            break
        game = Game(endgame(dice), variant)
        for _ in range(dice.randrange(1, 5)):
            choices = list(game.legal_actions())
            game = (
                game.act(dice.choice(choices))
                if choices and dice.random() < 0.7
                else game.end_turn()
            )
        if not game.to_move or game.pass_would_end_it:
            continue

        def holds(position, turns, left):
            replies = exhaustive.replies(position, replace(variant, daedalus_actions=left))
            return all(exhaustive.forces_win(reply, turns, variant) for reply in replies)

        def wins(turns, game=game):
            if game.to_move == "daedalus":
                return holds(game.position, turns, game.actions_left)
            ends = exhaustive.turn_ends(game.position, game.actions_left)
            return any(
                rules.has_won(e) or holds(e, turns - 1, variant.daedalus_actions) for e in ends
            )

        expected = next(filter(wins, (1, 2, 3)), None)
        assert api.hint(game, max_turns=3).wins_in == expected
        seen.add((game.to_move, expected))
    assert len(seen) >= 4


@pytest.mark.parametrize(
    "typed",
    [
        "STEP d4, Punch, FLIP, step to e4; reinforce E5 E6; punch;",
        "step D4 punch flip step E4\r\n\r\nreinforce E5, E6;\n punch E4\n",
        " 1. step to D4, punch D4, flip, step to E4; Daedalus reinforces E5 and E6\n 2. punch E4",
        "Turn 1: step to D4, punch D4, flip, step to E4. Daedalus reinforces E5 and E6.\npunch",
    ],
)
def test_moves_are_read_as_people_type_them(typed):
    assert api.play(START, typed).moves == PLAIN


@pytest.mark.parametrize("variant", ["", "--daedalus-actions 0"])
def test_the_forced_win_that_solve_prints_can_be_pasted(pnp, variant):
    lines = next(
        p for p in pnp.run(f"solve classic {variant}").stdout.split("\n\n") if "stubborn" in p
    )
    assert pnp.json(f"hint classic {variant} --moves", lines)["status"] == "won"


@pytest.mark.parametrize(
    ("moves", "status", "to_move", "left"),
    [
        ("", "playing", "minotaur", 3),
        ("step D4", "playing", "daedalus", 2),
        ("step D4…", "playing", "minotaur", 2),
        ("step D4; reinforce A1...", "playing", "daedalus", 1),
        ("step D4, step C4, punch...", "playing", "minotaur", 0),
        ("pass; pass", "passed", None, 0),
        ("punch; pass; flip, flip", "passed", None, 0),
        ("punch;; flip...", "playing", "minotaur", 3),
        ("step D4; pass; concede", "conceded", None, 0),
    ],
)
def test_whose_turn_it_is(moves, status, to_move, left):
    game = api.play(START, moves)
    assert (game.status, game.to_move, game.actions_left) == (status, to_move, left)
    assert api.play(START, game.moves) == game


def test_after_a_pass_daedalus_wins_by_passing():
    hint = api.hint(api.play(START, "punch; fill A1; flip"))
    assert (hint.wins_in, hint.best) == (None, ())


NEARLY = "step C3, punch, flip; fill A3 B3; step C2 C3; fill A4 C2; flip; fill B4 D4; step C4 C3; "


def test_daedalus_may_finish_the_turn_in_which_he_traps(pnp):
    nearly = NEARLY + "fill C4; step C4 C3; "
    assert api.play(START, nearly + "fill C5, E7").status == "trapped"
    assert "game is over" in pnp.error("hint classic --moves", nearly + "fill C5; flip")
    assert "traps the Minotaur" in pnp.run("hint classic --moves", nearly).stdout
    assert lost_win(api.play(START, nearly + "fill C5"), 5) == 1


def test_the_referee_lists_the_lines_and_what_a_trapped_minotaur_can_punch(pnp):
    trapped = next(known for known in POSITIONS if known["status"] == "trapped")
    report = pnp.json(f"hint {trapped['id']} --moves", trapped["moves"])
    said = pnp.run(f"hint {trapped['id']} --moves", trapped["moves"]).stdout
    assert report["open_lines"] == []
    assert all(space in said for space in ["He can still punch", *report["punchable"]])
    assert "row 1" not in pnp.json("hint C249EFMA --max-turns 1")["open_lines"]
    assert pnp.json("hint classic --max-turns 1 --moves", PLAIN)["position"] == {
        "space": "E4",
        "face": "back",
        "holes": ["D4", "E4"],
        "reinforced": {"front": [], "back": ["E5", "E6"]},
        "walls": {"front": [], "back": []},
    }


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("punch, flip; pass; step C3", "Turn 2, step C3: A wall is in the way on the back."),
        ("step A1", "A1 is not next to C4"),
        ("flip", "only on a hole"),
        ("punch D4", "only where he stands"),
        ("step D4; fill C4; step C4, punch", "Turn 2, punch C4: C4 is reinforced on the front."),
        ("step D4 C4 D4 C4", "only 3 actions"),
        ("step D4; fill D4", "standing on D4"),
        ("step D4; step C4", "it is Daedalus's turn"),
        ("step D4; concede", "Turn 1, concede: Only the Minotaur may"),
        ("pass; pass; pass", "The game is over"),
        ("step F9", "'F9' is not a space"),
        ("stpe D4", "Did you mean 'step'?"),
        ("step D4...; pass", "Only the last turn"),
    ],
)
def test_an_illegal_move_names_its_turn_its_action_and_the_rule(pnp, moves, message):
    assert message in pnp.error("hint classic --moves", moves)


def test_a_named_face_must_be_the_one_that_is_up(pnp):
    assert pnp.json("hint classic --max-turns 1 --moves", "step D4; fill A1 on the front")["moves"]
    assert "back is not the face" in pnp.error("hint classic --moves", "step D4; fill A1 on back")


@pytest.mark.parametrize(
    ("moves", "meaning", "warnings"),
    [
        ("step D4, pass, step C4", "step D4, step C4", 1),
        ("step D4, pass...", "step D4...", 1),
        ("pass, pass", "pass", 1),
        ("step D4, pass; pass", "step D4; pass", 0),
    ],
)
def test_a_pass_that_does_nothing_is_read_as_ever_with_a_warning(pnp, moves, meaning, warnings):
    result = pnp.run("hint classic --max-turns 1 --json --moves", moves)
    assert json.loads(result.stdout)["moves"] == meaning
    assert result.stderr.count("Warning: Turn 1: A pass among other actions") == warnings
    if warnings:
        with pytest.warns(UserWarning, match="A pass among"):
            api.play(api.start_game(api.load_card("classic")), moves)


@pytest.mark.parametrize(
    "moves", ["step D4 C4;;" * 1400, "punch " + "flip " * 3900 + "..."], ids=["turns", "flips"]
)
@pytest.mark.slow
def test_the_longest_games_read_back(moves):
    start = api.start_game(api.load_card("classic"))
    game = api.play(start, moves)
    assert len(game.moves) > 20_000
    assert api.play(start, game.moves) == game


def test_a_typed_turn_has_a_limit(pnp):
    assert "over 20,000 characters" in pnp.error("hint classic --moves", "flip " * 4001)


@given(
    st.lists(
        st.sampled_from(
            [
                *[
                    ";",
                    ",",
                    "\n",
                    "...",
                    "1.",
                    "punch",
                    "flip",
                    "step",
                    "fill",
                    "pass",
                    "concede",
                    "D4",
                    "C4",
                    "ß9",
                ]
            ]
        )
    )
)
def test_any_words_are_a_game_or_a_clear_error(words):
    with suppress(api.PnpError):
        game = api.play(START, " ".join(words))
        assert api.play(START, game.moves) == game


def test_every_listed_move_can_be_made():
    game = reduce(api.play, ["punch...", "flip..."], START)
    assert api.legal_moves(game) == ["step B4", "flip", "pass", "concede"]
    assert all(api.play(game, move) != game for move in api.legal_moves(game))
