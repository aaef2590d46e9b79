"""What a first game adds: pages to read before it, and stops after the tricks that teach most.

It assumes no knowledge of Hearts. The rules themselves come from `rule_words`.
"""

from typing import NamedTuple

from pnp.common.words import Wording, Words, sentences
from pnp.moon import rule_words
from pnp.moon.cards import JOKERS
from pnp.moon.game import MoonGame, winning
from pnp.moon.moves import Phase
from pnp.moon.names import card_name
from pnp.moon.play.prompts import Prompt, lesson_prompt, reminder
from pnp.moon.play.view import view_of
from pnp.moon.rules import Effect
from pnp.web.studio.moon import commentary
from pnp.web.studio.moon.screen_game import YOU, ScreenGame

NO_STEP = Words("But no card of this trick lies beside your pawn, so it stays. That often happens.")


class Page(NamedTuple):
    """A page of the lesson's opening, and the part of the screen that it points at."""

    words: Wording
    points_at: str


def opening(shown: ScreenGame) -> list[Page]:
    """The pages that are read before a lesson's first move. No other game has any."""
    if not shown.is_lesson or shown.game.history:
        return []
    you = Words("You are the red pawn, and start in the lair, on the Q♠.")
    dots = Words("A gold dot marks the cards on your way out.")
    game = shown.game
    example = Words(
        "For example, if anyone plays the {card} to a trick that lets you move, you may step onto "
        "it here. Steps go up, down, left or right."
    )
    steps = [p for p in game.passages.nearer_neighbors(game.pawns[YOU]) if p not in JOKERS]
    examples = [example.filled(card=card_name(place)) for place in steps[:1]]
    return [
        Page(sentences(you, rule_words.TWO_WAYS_TO_WIN), "exits"),
        Page(rule_words.SUITS_AND_RANKS, "hand"),
        Page(rule_words.A_TRICK, "trick"),
        Page(Words("These four rules stay at the top. Tap them to read them again."), "rules"),
        Page(sentences(rule_words.STEPS[game.match], *examples), "steps"),
        Page(sentences(dots, rule_words.EXITS_ON_SCREEN), "exits"),
    ]


def prompt_for(shown: ScreenGame) -> Prompt:
    """What the person is told when it is their turn."""
    return (lesson_prompt if shown.is_lesson else reminder)(view_of(shown.game))


def remark(shown: ScreenGame) -> Wording | None:
    """Why the lesson stops here, if it does: for a rule's first use, wasted move or escape."""
    game = shown.game
    if not shown.is_lesson or not game.tricks or game.plays or not game.phase:
        return None
    *earlier, trick = game.tricks
    last_move = game.history[-1]
    if last_move.phase is Phase.WALK:
        is_first_out = len(game.escaped) == 1 and not set(last_move.cards).isdisjoint(JOKERS)
        return (
            sentences(commentary.ruling(game), rule_words.ESCAPED_SO_FAR) if is_first_out else None
        )
    if last_move.phase is Phase.PASS:
        return None
    is_new_rule = all(each.effect is not trick.effect for each in earlier)
    if [each for each in game.tricks if commentary.is_wasted_on_you(game, each)] == [trick]:
        return sentences(
            _on_a_new_rule(game) if is_new_rule else commentary.numbered_rule(trick), NO_STEP
        )
    return _on_a_new_rule(game) if is_new_rule else None


def _on_a_new_rule(game: MoonGame) -> Wording:
    """The rule that the last trick set off, with whatever else is new to see in it."""
    *earlier, trick = game.tricks
    rule = commentary.numbered_rule(trick)
    if not earlier:
        highest = Words("{card} was the highest of the suit led.")
        outlines = Words("The trick’s cards have a blue outline in the labyrinth.")
        return sentences(highest.filled(card=card_name(winning(trick.plays).card)), rule, outlines)
    is_first_point = all(each.effect is Effect.PLAIN for each in earlier)
    if is_first_point and trick.effect is not Effect.PLAIN:
        return sentences(rule, rule_words.MOON_REMINDER)
    return rule
