"""What a newcomer is taught in a first game of Shoot the Moon, and told along the way."""

from collections import Counter

import pytest

import pnp
from pnp.common.chance import Dice
from pnp.moon.play.claims import Says
from pnp.moon.play.hint import find_hint
from pnp.moon.play.opponent import opponent_move
from pnp.moon.play.view import view_of
from pnp.web.studio.moon import lesson
from pnp.web.studio.moon.screen_game import ScreenGame
from pnp.web.studio.moon.view import view
from tests.moon.claims import Audit, is_point
from tests.web.asking import ask
from tests.web.test_moon import LABYRINTH, games, query, shown_view

RULES = ("all 13 hearts and the Q♠", "holds the Q♠", "holds a heart", "Otherwise")


def first_game(number, follows_prompts):
    """The screen at each moment. Even numbers get the lesson's own deal, and odd ones another."""
    seed, dice = "first963" if number % 2 == 0 else f"deal {number}", Dice("player", number)
    shown = ScreenGame(pnp.start_moon(LABYRINTH, seed=seed), "beginner", is_lesson=True)
    while shown.game.phase:
        yield shown
        game = shown.game
        if not shown.is_yours:
            move = opponent_move(game, shown.level, seed)
        elif follows_prompts:
            move = dice.pick(lesson.prompt_for(shown).moves)
        else:
            move = dice.pick(list(game.legal_moves()))
        shown = shown.at(game.after(move))
    yield shown


def rule_that_fits(game):
    trick = game.tricks[-1]
    taken = [
        card
        for each in game.tricks
        if (each.hand_number, each.winner) == (trick.hand_number, trick.winner)
        for card in each.cards
    ]
    fits = [sum(map(is_point, taken)) == 14, "QS" in trick.cards, "H" in "".join(trick.cards), True]
    return fits.index(True) + 1


@pytest.mark.parametrize("count", [2, pytest.param(100, marks=pytest.mark.thorough)])
@pytest.mark.parametrize("follows_prompts", [True, False])
def test_every_first_game_teaches_all_four_rules_and_gives_only_true_advice(count, follows_prompts):
    rules = [rule["full"] for rule in ask("moon.board", "")["rules"]]
    assert all(words in rule for words, rule in zip(RULES, rules, strict=True))
    audit = Audit()
    for number in range(count):
        screens = list(first_game(number, follows_prompts))
        opening = view(screens[0])["opening"]
        assert "rules" in [page["pointsAt"] for page in opening]
        for words in ("shoot the moon", "walk to an exit", "♥ or ♦", "♣ or ♠"):
            assert any(words in str(page["words"]) for page in opening)
        lit, explained = set(), []
        for shown in screens:
            now = view(shown)
            if now["isTrickOver"] and shown.game.status != "escaped":
                assert now["rule"] == rule_that_fits(shown.game)
                lit.add(now["rule"])
            explained += [str(now["remark"])] * bool(now["remark"])
            if shown.is_yours:
                audit.check(shown.game, *lesson.prompt_for(shown))
        assert all(f"Rule {rule}:" in " ".join(explained) for rule in lit - {1})
        assert "shoot the moon" in " ".join(explained) or lit == {4}
        assert len(explained) <= 5
    assert audit.false == []


@pytest.mark.parametrize("count", [1, pytest.param(20, marks=pytest.mark.thorough)])
def test_most_hints_give_a_plain_reason(count):
    """A forced card is no choice, so it is not counted."""
    reasons = Counter()
    for number in range(count):
        for game in games(4, f"s{number}"):
            if game.to_move == 0 and len((seen := view_of(game)).legal) > 1:
                reasons[find_hint(seen, game.seed, seen.legal).reason.says] += 1
    print(reasons.total(), "hints:", {says.name: n for says, n in reasons.most_common()})
    assert reasons[Says.MASTERS_CHOICE] <= reasons.total() / 3


def test_a_lessons_hint_is_a_move_that_its_prompt_advises():
    advised = [
        (shown.game, prompt.moves)
        for shown in first_game(0, follows_prompts=True)
        if shown.is_yours
        and len((prompt := lesson.prompt_for(shown)).moves) < len(list(shown.game.legal_moves()))
    ]
    assert {game.phase for game, _ in advised} == {"pass", "play", "walk"}
    for game, moves in advised[:6]:
        cards = set(ask("moon.hint", query(game, lesson=1))["cards"])
        assert any(cards <= set(move.cards) for move in moves)


def test_the_screen_tells_of_a_pass_of_spare_cards_and_of_a_new_hand():
    played = list(games(5, "a"))
    passed = next(game for game in played if game.phase == "play")
    given = [card[:-1] + "♣♦♥♠"["CDHS".index(card[-1])] for card in passed.passes[4]]
    assert shown_view(passed)["news"] == "Violet passed you {}, {} and {}.".format(*given)
    assert "left over from the deal" in shown_view(next(g for g in played if g.tricks))["news"]
    second = next(game for game in games(3, "a") if game.hand_number == 2)
    assert "a new hand is dealt" in shown_view(second)["news"]


def test_a_player_who_is_out_can_have_the_hand_played_out_and_nobody_else_can():
    all_games = (game for seed in "abcdef" for game in games(4, seed))
    out = next(game for game in all_games if 0 in game.escaped and game.hands[0])
    end = ask("moon.move", query(out), move="finish")["view"]
    assert shown_view(out)["isOut"]
    assert end["phase"] is None
    assert end["moves"].startswith(out.moves)
    assert ask("moon.move", "seed=a", move="finish")["view"]["moves"] == ""
