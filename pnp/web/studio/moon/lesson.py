"""What to do next, and for a first game, why. It assumes no knowledge of Hearts."""

from pnp.common.words import Wording, Words
from pnp.moon.cards import JOKERS
from pnp.moon.game import MoonGame, winning
from pnp.moon.hands import HEARTS, POINTS, mask_of
from pnp.moon.moves import Phase
from pnp.moon.names import card_name
from pnp.moon.play.hint import moon_chaser
from pnp.moon.play.view import SeatView, view_of
from pnp.moon.rules import Effect
from pnp.web.studio.moon.commentary import NAMES
from pnp.web.studio.moon.screen_game import YOU, ScreenGame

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


def prompt(shown: ScreenGame) -> Wording | None:
    if not shown.is_yours:
        return None
    view = view_of(shown.game)
    if view.phase is Phase.WALK:
        return Words("Choose a glowing card to walk to, or stay.")
    if view.phase is Phase.PASS and not shown.is_lesson:
        return Words("Choose three cards to give away.")
    if warning := _warning(view):
        return warning
    if shown.is_lesson:
        return _beside_an_exit(view) or _taught(shown.game, view)
    return None if view.tricks else Words("Play a lit card.")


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


def _warning(view: SeatView) -> Wording | None:
    chaser = moon_chaser(view)
    if chaser is None:
        return None
    if chaser == YOU:
        return Words("Every heart so far is yours. All 13 and the Q♠ would win the game.")
    words = Words("{name} has every heart so far, and wins with all 13 and the Q♠.")
    return words.filled(name=NAMES[chaser])


def _beside_an_exit(view: SeatView) -> Wording | None:
    exits = [place for place in view.passages.prices[view.place] if place in JOKERS]
    if not exits or view.phase is Phase.PASS:
        return None
    words = Words("You are next to {joker}. Earn a move with any card of its color in the trick.")
    return words.filled(joker=card_name(exits[0]))


def _taught(game: MoonGame, view: SeatView) -> Wording:
    if view.phase is Phase.PASS:
        return Words(
            "Before play, everyone gives three cards away. Keep any with a gold mark. High "
            "hearts and spades are the least use."
        )
    if not view.plays:
        return _of_leading(view)
    led = view.plays[0].card
    if all(card[-1] != led[-1] for card in view.hand):
        words = Words("You have none of the suit of {card}, so play any lit card. It cannot win.")
        return words.filled(card=card_name(led))
    if mask_of(game.trick) & HEARTS:
        words = Words("Follow suit. This trick has a heart, so play under {card} to earn a move.")
    else:
        words = Words("You must follow suit, with a lit card. To win the trick, beat {card}.")
    return words.filled(card=card_name(winning(view.plays).card))


def _of_leading(view: SeatView) -> Wording:
    if not view.tricks:
        return Words("Whoever has the lowest club leads it to the first trick. Play the lit card.")
    if not any(mask_of(trick.cards) & POINTS for trick in view.tricks):
        return Words("You lead: play any lit card. Hearts must wait until one has been played.")
    return Words("You lead: play any card. The others must follow its suit if they can.")
