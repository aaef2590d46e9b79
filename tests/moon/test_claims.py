"""Every prompt and every hint's reason is true, and its advice can be followed."""

import re
from dataclasses import replace
from itertools import cycle, product

import pytest

import pnp
from pnp.common.chance import Dice
from pnp.common.words import Language, Verbatim
from pnp.moon.cards import DECK
from pnp.moon.game import winning
from pnp.moon.moves import Move, Phase
from pnp.moon.play.claims import Claim, Says, in_words
from pnp.moon.play.hint import find_hint
from pnp.moon.play.opponent import opponent_move
from pnp.moon.play.outlook import moon_chaser
from pnp.moon.play.prompts import lesson_prompt, reminder
from pnp.moon.play.view import view_of
from pnp.moon.rules import MATCHES
from pnp.moon.tables import TABLES
from tests.moon.claims import CHECKS, Audit, Position
from tests.samples import TRANSLATIONS

LABYRINTHS = [pnp.load_labyrinth(code) for code in ("W2PR9N6V", "W4KHJ3WM", "HCHC6HNV", "W369EVCA")]
NAMES = [Verbatim(name) for name in "ABCDE"]


def positions(games):
    """Each choice in whole games, at every table and by every rule of steps in turn."""
    kinds = cycle(product(MATCHES, TABLES))
    for number, (match, players), labyrinth in zip(games, kinds, cycle(LABYRINTHS), strict=False):
        game = pnp.start_moon(labyrinth, players=players, match=match, seed=f"claims {number}")
        dice = Dice(number)
        while game.phase:
            yield game
            is_careless = dice.below(5) == 0
            legal = list(game.legal_moves())
            game = game.after(
                dice.pick(legal) if is_careless else opponent_move(game, "casual", "")
            )


def positions_of_a_moon():
    """The first seat's choices in a hand in which it plays its cards in order, and shoots."""
    top = ["AC", "AD", "QS", "AH", "KH", "QH", "JH", "10H", "9H", "8H", "7H", "6H", "5H"]
    rest = Dice("moon").shuffled(card for card in DECK if card not in top)
    game = pnp.start_moon(LABYRINTHS[0], deals=[[*top, *rest]])
    game = replace(game, passes=((),) * 4)  # As if the pass had given these hands.
    cards = iter([top[0], *top[2:]])
    while game.phase:
        if (game.to_move, game.phase) == (0, "play"):
            yield game
            game = pnp.play(game, f"play {next(cards)}")
        else:
            game = game.after(opponent_move(game, "casual", ""))


def audit_of(games):
    """Both kinds of prompt are checked at each position, and a hint that follows one of them."""
    audit = Audit()
    for number, game in enumerate(games):
        view = view_of(game)
        prompts = reminder(view), lesson_prompt(view)
        for prompt in prompts:
            audit.check(game, prompt.claims, prompt.moves)
        followed = prompts[number % 2]
        hint = find_hint(view, game.seed, followed.moves)
        audit.check(game, [hint.reason], (hint.move,))
        assert hint.move in followed.moves
        # Few games come near the moon, so there the reason for each card is checked.
        for move in (
            view.legal if view.phase is Phase.PLAY and moon_chaser(view) is not None else ()
        ):
            audit.check(game, [find_hint(view, game.seed, (move,)).reason], (move,))
        assert "{" not in str(hint.words(NAMES)) + str(in_words(followed.claims, NAMES))
    return audit


@pytest.fixture
def hasty_master(monkeypatch):
    """A reason must be true of whatever move a master picks, so it need not think for long."""
    monkeypatch.setattr("pnp.moon.play.master.TRICKS_A_MOVE", 1)


def test_every_sentence_has_a_check():
    assert CHECKS.keys() == set(Says)


@pytest.mark.parametrize("code", ["en", *TRANSLATIONS])
def test_every_sentence_can_be_said(code):
    claims = [Claim(says, ("2C", "3C"), "RJ", rival=1, number=2, deals=24) for says in Says]
    assert not re.search("[{}]", Language(code).say(in_words(claims, NAMES)))


def test_no_claim_is_false_on_the_way_to_the_moon(hasty_master):
    audit = audit_of(list(positions_of_a_moon())[-3:])
    assert audit.false == []
    assert {Says.YOUR_MOON, Says.SHOOTS_THE_MOON} <= audit.met.keys()


def test_no_claim_is_false_in_a_few_positions_at_every_table(hasty_master):
    audit = audit_of(list(positions(range(15)))[::43])
    assert audit.false == []
    assert len(audit.met) >= 15


@pytest.mark.slow
@pytest.mark.thorough
def test_no_claim_is_false_in_ten_thousand_positions(hasty_master):
    games = [*positions(range(120)), *positions_of_a_moon()]
    audit = audit_of(games)
    print(len(games), "positions", {says.name: count for says, count in audit.met.items()})
    assert len(games) >= 10_000
    assert audit.false == []
    assert audit.met.keys() == set(Says)


def released_lesson(game):
    """What the lesson of release 2d9f1a6 told a player who could follow suit, and its advice.

    It said "play under {card} to earn a move" if the trick held a heart, and otherwise "To win
    the trick, beat {card}".
    """
    at = Position(game, ())
    if any(card[-1] == "H" for card in game.trick):
        says, cards = Says.LOSE_TO_WALK, [card for card in at.lit if at.loses(card)]
    else:
        says, cards = Says.WIN_TO_WALK, [card for card in at.lit if not at.loses(card)]
    return [Claim(says, tuple(cards))], tuple(Move(Phase.PLAY, (card,)) for card in cards)


@pytest.mark.parametrize(
    "is_the_fault",
    [
        lambda game: winning(game.plays).card == "QS" and {"KS", "AS"} & set(game.playable(0)),
        lambda game: "QS" in game.trick and any(card[-1] == "H" for card in game.trick),
        lambda game: winning(game.plays).card[0] == "A" and "H" not in "".join(game.trick),
        lambda game: game.pawns[0] in ("RJ", "BJ") and game.trick[0][-1] == "H",
    ],
    ids=["beat the Q♠", "a heart beside the Q♠", "beat an ace", "a pawn that is out"],
)
def test_the_check_fails_when_the_released_lesson_is_put_back(is_the_fault):
    following = (
        game
        for game in positions(range(400))
        if game.to_move == 0 and game.plays and game.playable(0)[0][-1] == game.trick[0][-1]
    )
    audit, game = Audit(), next(filter(is_the_fault, following))
    audit.check(game, *released_lesson(game))
    assert audit.false


def test_the_check_fails_for_the_released_hint_that_passed_low_cards_to_keep_low_ones():
    game = pnp.start_moon(LABYRINTHS[0], seed="s0")
    audit = Audit()
    audit.check(game, [Claim(Says.PASSES_THE_HIGHEST)], (Move(Phase.PASS, ("2C", "2H", "3H")),))
    assert [fault[0] for fault in audit.false] == [Claim(Says.PASSES_THE_HIGHEST)]
    view = view_of(game)
    assert find_hint(view, "s0", view.legal).reason.says is Says.PASSES_THE_LOWEST
