"""What to do next, and for a first game, why. It assumes no knowledge of Hearts."""

from pnp.common.words import Wording, Words
from pnp.moon.game import winning
from pnp.moon.moves import Phase
from pnp.moon.names import card_name
from pnp.moon.play.prompts import Prompt, lesson_prompt, reminder
from pnp.moon.play.view import view_of
from pnp.moon.rules import Effect
from pnp.web.studio.moon.screen_game import ScreenGame

OPENING = (
    Words(
        "You are the red pawn, lost in a labyrinth of cards. Everyone starts on the Q♠. "
        "Reach either exit, and you win."
    ),
    Words(
        "You move by playing Hearts. Each player in turn plays one card, and those cards are a "
        "trick. The highest of the suit that was led wins it. Aces are high."
    ),
    Words(
        "Win a trick, and you may move. If the trick has a heart, its losers move instead. "
        "Whoever takes the Q♠ goes back to the start."
    ),
    Words(
        "Each card of the trick pays for one step, onto that same card. Those beside your pawn "
        "have a gold mark, on the board and in your hand."
    ),
)
# A first game stops after each of these, and after any trick that does something new.
FIRST_TRICKS = 4


def prompt_for(shown: ScreenGame) -> Prompt:
    """What the person is told when it is their turn."""
    return (lesson_prompt if shown.is_lesson else reminder)(view_of(shown.game))


def remark(shown: ScreenGame) -> Wording | None:
    """On a trick that has just been won, the first time that its kind is seen."""
    game = shown.game
    if not shown.is_lesson or not game.tricks or game.plays or game.phase is not Phase.PLAY:
        return None
    *earlier, trick = game.tricks
    if game.escaped and all(trick.pawns[out] != game.pawns[out] for out in game.escaped):
        return Words("An escape makes this hand the last. All who get out before it ends win.")
    if trick.effect is not Effect.PLAIN and all(each.effect != trick.effect for each in earlier):
        return Words(
            "Whoever takes all 13 hearts and the Q♠ in one hand shoots the moon, and wins."
        )
    if len(earlier) < FIRST_TRICKS:
        words = Words(
            "{card} was the highest card of the suit that was led. Its player leads next."
        )
        return words.filled(card=card_name(winning(trick.plays).card))
    return None
