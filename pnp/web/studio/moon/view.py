"""A game as the person sees it. The rivals' cards never reach the page."""

from pnp.common.words import Plural, Wording, Words, sentences
from pnp.moon.cards import JOKERS, QUEEN
from pnp.moon.game import MoonGame, winning
from pnp.moon.hands import HEARTS, QUEEN_OF_SPADES, mask_of
from pnp.moon.moves import Phase
from pnp.moon.names import card_name
from pnp.moon.play.claims import in_words
from pnp.moon.play.outlook import helpful_cards
from pnp.web.studio.moon import commentary, lesson
from pnp.web.studio.moon.screen_game import YOU, ScreenGame
from pnp.web.studio.question import Answer

# Black and red by turns.
FANNED_SUITS = "CDSH"


def view(shown: ScreenGame) -> Answer:
    game = shown.game
    legal = list(game.legal_moves()) if shown.is_yours and game.phase is not Phase.PASS else []
    # A finished trick stays on the table until the next is led.
    last = game.tricks[-1] if game.tricks and not game.plays else None
    plays = last.plays if last else game.plays
    played = dict(plays)
    place = game.pawns[YOU]
    return {
        "moves": game.moves,
        "phase": game.phase,
        "toMove": game.to_move,
        "isYours": shown.is_yours,
        "headline": commentary.headline(game),
        "handWords": commentary.hand_words(game),
        "ruling": sentences(commentary.ruling(game), commentary.outcome(game)) if last else None,
        "recap": None if last or not game.tricks_this_hand else commentary.recap(game),
        "prompt": in_words(lesson.prompt_for(shown).claims, commentary.NAMES)
        if shown.is_yours
        else None,
        "remark": lesson.remark(shown),
        "seats": [_player(game, each, played.get(each)) for each in range(game.players)],
        "spare": last.spare if last else (),
        "isTrickOver": bool(last),
        "best": winning(plays).card if plays else None,
        "hand": sorted(game.hands[YOU], key=lambda card: FANNED_SUITS.index(card[-1])),
        "received": _received(game),
        "moving": helpful_cards(
            game.passages, place, game.hands[YOU], mask_of(card for _, card in game.plays)
        ),
        "steps": [each for each in game.passages.prices[place] if each != QUEEN],
        # Each card or place that may be chosen, with its move. Of several walks, the shortest.
        "choices": {move.cards[-1]: str(move) for move in reversed(legal) if move.cards},
    }


def _player(game: MoonGame, seat: int, played: str | None) -> Answer:
    taken, place = game.taken_by(seat), game.pawns[seat]
    return {
        "name": commentary.NAMES[seat],
        "place": place,
        "whereabouts": _whereabouts(game, seat),
        "played": played,
        "hearts": (taken & HEARTS).bit_count(),
        "hasQueen": bool(taken & QUEEN_OF_SPADES),
        "hasWon": seat in game.winners,
    }


def _whereabouts(game: MoonGame, seat: int) -> Wording:
    name, place = commentary.NAMES[seat], game.pawns[seat]
    if place in JOKERS:
        return Words("{name}: out", name=name)
    words = Plural(
        "{name}: on {place}, {count} step from an exit",
        "{name}: on {place}, {count} steps from an exit",
    )
    return words.filled(name=name, place=card_name(place), count=game.passages.distance[place])


def _received(game: MoonGame) -> tuple[str, ...]:
    """The cards that were passed to the person, until the first trick is over."""
    if len(game.passes) < game.players or game.tricks_this_hand:
        return ()
    return game.passes[YOU - game.seating.pass_in(game.hand_number)]
