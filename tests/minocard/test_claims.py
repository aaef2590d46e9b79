"""Every prompt and every hint's reason is true, in every variant."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

import pnp as api
from pnp.minocard import rules
from pnp.minocard.card import SPACE_NAMED
from pnp.minocard.game import Role
from pnp.minocard.play.reasons import Reason, Why
from pnp.minocard.rules import FLIP, Variant
from pnp.web.studio.minocard.lesson import Claim, Tip
from tests.minocard import claim_check, exhaustive
from tests.minocard.claim_check import check, positions
from tests.minocard.test_solver import endgame

KINDS = {*Tip, *Why}


@pytest.fixture(scope="module")
def some_positions():
    return list(islice(positions("quick"), 200))


def test_every_kind_of_claim_has_a_check_of_its_own():
    assert len(KINDS) == len(Tip) + len(Why)
    assert {*claim_check.PROMPT_CHECKS, *claim_check.REASON_CHECKS} == KINDS


def test_no_claim_is_false_in_a_few_games(some_positions):
    met, false = check(some_positions)
    assert false == []
    assert len(met) > 0.6 * len(KINDS)


@pytest.mark.thorough
def test_no_claim_is_false_in_ten_thousand_positions():
    moments = list(islice(positions("thorough"), 11_000))
    assert len({game for game, _ in moments}) >= 10_000
    assert {game.variant for game, _ in moments} == set(claim_check.VARIANTS)
    met, false = check(moments)
    assert false == []
    assert set(met) == KINDS


def released_claims(game, is_lesson):
    """The prompts of an earlier release, which knew only the classic maze and standard rules."""
    at = game.position
    if not game.to_move:
        return []
    if game.to_move is Role.DAEDALUS:
        return [Claim(Tip.DRAW_A_WALL if game.variant.builder else Tip.REINFORCE)]
    if not is_lesson or game.variant.builder:
        return [] if game.actions_left else [Claim(Tip.CHOOSE_A_FACE)]
    if not game.moves:
        return [Claim(Tip.FIRST_STEP, SPACE_NAMED["D4"])]
    if not game.actions_left:
        return [Claim(Tip.THE_TRICK)]
    has_flipped = any(FLIP in turn for turn in (*game.turns, game.open_turn))
    if not at.holes or (at.space in at.holes and not has_flipped):
        return []
    later = {2: [Tip.CROSSED_PILLARS, Tip.END_ON_A_HOLE], 3: [Tip.WHAT_DAEDALUS_MARKS]}
    return [Claim(tip) for tip in later.get(game.turn_number, [])]


@pytest.mark.parametrize(
    ("layout", "moves", "variant", "false_claim"),
    [
        ("classic", "step D4", Variant(3, 0), Tip.REINFORCE),
        ("classic", "step D4", Variant(3, 0, builder=True), Tip.DRAW_A_WALL),
        ("classic", "step D4, punch...", Variant(2, 0), Tip.THE_TRICK),
        ("classic", "step D4, step C4...", Variant(2, 2), Tip.CHOOSE_A_FACE),
        ("classic", "punch, flip, step B4; pass", Variant(), Tip.CROSSED_PILLARS),
        ("classic", "punch, step D4; fill A1; step C4, step D4...", Variant(3, 1), None),
        (claim_check.CELL, "", Variant(), Tip.FIRST_STEP),
    ],
)
def test_the_check_fails_the_prompts_of_an_earlier_release(layout, moves, variant, false_claim):
    card = api.load_card(layout) if isinstance(layout, str) else layout
    moment = api.play(api.start_game(card, **vars(variant)), moves), None
    found = {claim.kind for claim, _ in check([moment], released_claims)[1]}
    assert false_claim in found if false_claim else not found
    assert check([moment])[1] == []


def test_the_seeded_games_find_those_prompts_too(some_positions):
    assert check(some_positions, released_claims)[1]


def test_the_check_fails_a_reason_that_claims_too_much():
    classic = api.load_card("classic")
    idle = api.hint(api.play(api.start_game(classic, daedalus_actions=0), "step D4"), max_turns=1)
    first = api.hint(api.start_game(classic), max_turns=2)
    assert idle.reason == "It leaves the Minotaur no forced win within 1 turn."
    for hint, reason in [(idle, Reason(Why.CLOSES_IN, 1)), (first, Reason(Why.FORCES_A_WIN, 2))]:
        assert check([(hint.game, hint)])[1] == []
        assert check([(hint.game, replace(hint, claim=reason))])[1] == [(reason, hint.game)]


@pytest.mark.thorough
def test_the_checks_own_search_agrees_with_brute_force():
    dice, variant = Random(1), Variant(3, 1)
    ends = [end for end in (endgame(dice) for _ in range(60)) if not rules.has_won(end)]
    wins = [claim_check.forced_win(end, 3, 2, variant) is not None for end in ends]
    assert wins == [exhaustive.forces_win(end, 2, variant) for end in ends]
    assert set(wins) == {True, False}
