"""A game as the person sees it. The rivals' cards never reach the page."""

from pnp.common.words import Plural, Wording, Words, sentences
from pnp.moon import rule_words
from pnp.moon.cards import JOKERS
from pnp.moon.game import MoonGame, Status, winning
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
    """All that the screen shows of the game now."""
    game = shown.game
    # A finished trick stays on the table until the next is led, or the next hand's pass is made.
    is_trick_over = (
        bool(game.tricks) and not game.plays and game.history[-1].phase is not Phase.PASS
    )
    last = game.tricks[-1] if is_trick_over else None
    plays = last.plays if last else game.plays
    # Once the last hand is over, only who escaped matters.
    is_news = game.status is not Status.ESCAPED
    played, news = dict(plays), list(commentary.news(game))
    prompt = lesson.prompt_for(shown).claims if shown.is_yours else ()
    return {
        "moves": game.moves,
        "phase": game.phase,
        "toMove": game.to_move,
        "isYours": shown.is_yours,
        "isOut": YOU in game.escaped,
        "headline": commentary.headline(game),
        "handWords": commentary.hand_words(game),
        "rule": commentary.rule_number(last) if last and is_news else None,
        "ruling": commentary.ruling(game) if last and is_news else None,
        "recap": None if last else commentary.recap(game),
        "news": sentences(*news) if news else None,
        "prompt": in_words(prompt, commentary.NAMES) if prompt else None,
        "opening": [{"words": words, "pointsAt": part} for words, part in lesson.opening(shown)],
        "remark": lesson.remark(shown),
        "stepRule": rule_words.STEPS[game.match],
        "seats": [_player(game, each, played.get(each)) for each in range(game.players)],
        "spare": last.spare if last else (),
        "isTrickOver": is_trick_over,
        "best": winning(plays).card if plays else None,
        "hand": sorted(game.hands[YOU], key=lambda card: FANNED_SUITS.index(card[-1])),
        "received": commentary.received(game),
        **_ways_on(game),
        "choices": _choices(game) if shown.is_yours and game.phase is not Phase.PASS else {},
    }


def _ways_on(game: MoonGame) -> Answer:
    """What gets a gold dot: the places that are a step nearer an exit, and the cards that pay."""
    passages, place = game.passages, game.pawns[YOU]
    on_the_table = mask_of(card for _, card in game.plays)
    return {
        "moving": helpful_cards(passages, place, game.hands[YOU], on_the_table),
        "steps": passages.nearer_neighbors(place),
    }


def _choices(game: MoonGame) -> dict[str, str]:
    """Each card or place that may be chosen, with its move. Of several walks, the shortest."""
    return {move.cards[-1]: str(move) for move in reversed([*game.legal_moves()]) if move.cards}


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
    """Where a seat's pawn stands, in words for a screen reader."""
    name, place = commentary.NAMES[seat], game.pawns[seat]
    if place in JOKERS:
        return Words("{name}: out", name=name)
    words = Plural(
        "{name}: on {place}, {count} step from an exit",
        "{name}: on {place}, {count} steps from an exit",
    )
    return words.filled(name=name, place=card_name(place), count=game.passages.distance[place])
