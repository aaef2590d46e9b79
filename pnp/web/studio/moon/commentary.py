"""What the table says: whose turn it is, and which rule the last trick set off."""

from pnp.common.words import Term, Wording, Words, listed, sentences
from pnp.moon import rule_words
from pnp.moon.cards import JOKERS
from pnp.moon.game import MoonGame, Status, Trick
from pnp.moon.hands import mask_of
from pnp.moon.moves import Phase
from pnp.moon.names import card_name
from pnp.moon.rules import Effect, Walk, is_sent_back, movers
from pnp.web.studio.moon.screen_game import YOU

# The computer's players go by the colors of their pawns.
NAMES = (
    Term("a player", "You"),
    Term("a player", "Blue"),
    Term("a player", "Green"),
    Term("a player", "Gold"),
    Term("a player", "Violet"),
)
_WALKED = (Words("You walked to {place}."), Words("{name} walked to {place}."))
_ESCAPED = (Words("You are out!"), Words("{name} is out!"))
_SHOT = (Words("You shot the moon, and win!"), Words("{name} shot the moon, and wins"))
_TURN = (Words("Your turn"), Words("{name} to play"))


def headline(game: MoonGame) -> Wording:
    if game.status is Status.MOON:
        return _of(game.winners[0], _SHOT)
    if game.to_move is None:
        if YOU in game.winners:
            return Words("You escaped, and win!")
        return Words("You are stuck in the labyrinth")
    if game.phase is Phase.PASS:
        return _passing(game)
    if game.phase is Phase.WALK and game.to_move == YOU:
        return Words("Move your pawn")
    return _of(game.to_move, _TURN)


def hand_words(game: MoonGame) -> Wording:
    if game.escaped:
        return Words("Last hand")
    return Words("Hand {number}", number=game.hand_number)


def ruling(game: MoonGame) -> Wording | None:
    """What the last trick did."""
    if not game.tricks:
        return None
    trick = game.tricks[-1]
    words = rule_words.AFTER_A_TRICK[trick.effect]
    told = words.you_won, words.rival_won
    if trick.effect is Effect.QUEEN and not is_sent_back(trick.effect, trick.pawns[trick.winner]):
        told = rule_words.YOU_STAY_OUT, rule_words.RIVAL_STAYS_OUT
    rule = _of(trick.winner, told)
    walks = (_walked(seat, walk) for seat, walk in trick.walks)
    is_useless = _pays_for_nothing(game, trick)
    return sentences(rule, *walks, Words("But its cards pay for no step.") if is_useless else None)


def recap(game: MoonGame) -> Wording:
    return Words("Last trick: {ruling}", ruling=ruling(game))


def outcome(game: MoonGame) -> Wording | None:
    if game.status is not Status.ESCAPED:
        return None
    return Words("Escaped: {names}.", names=listed(NAMES[seat] for seat in game.winners))


def _passing(game: MoonGame) -> Wording:
    receiver = NAMES[(YOU + game.seating.pass_in(game.hand_number)) % game.players]
    return Words("Pass three cards to {name}", name=receiver)


def _walked(seat: int, walk: Walk) -> Wording:
    return _of(seat, _ESCAPED if walk[-1] in JOKERS else _WALKED).filled(place=card_name(walk[-1]))


def _pays_for_nothing(game: MoonGame, trick: Trick) -> bool:
    places = [trick.pawns[seat] for seat in movers(trick.effect, trick.winner, game.players)]
    cards = mask_of(trick.cards)
    return bool(places) and not any(game.passages.walks(place, cards) for place in places)


def _of(seat: int, yours_and_theirs: tuple[Words, Words]) -> Words:
    yours, theirs = yours_and_theirs
    return yours if seat == YOU else theirs.filled(name=NAMES[seat])
