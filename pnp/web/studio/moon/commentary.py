"""What the screen says of a game: whose turn it is, what a trick did, and what is new."""

from collections.abc import Iterator

from pnp.common.words import Plural, Term, Wording, Words, listed, sentences
from pnp.moon import rule_words
from pnp.moon.cards import JOKERS
from pnp.moon.game import Cards, MoonGame, Status, Trick
from pnp.moon.hands import mask_of
from pnp.moon.hearts import CARDS_PASSED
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
# Each pair is said of the person, and of a rival.
_WALKED = (Words("You walked to {place}."), Words("{name} walked to {place}."))
_ESCAPED = (Words("You have escaped!"), Words("{name} has escaped!"))
_SHOT = (Words("You shot the moon, and win!"), Words("{name} shot the moon, and wins"))
_TURN = (Words("Your turn"), Words("{name} to play"))
_WALKING = (Words("Move your pawn"), Words("{name} may move"))
_SPARE = Plural(
    "{cards} was left over from the deal, and joins the first trick.",
    "{cards} were left over from the deal, and join the first trick.",
)


def headline(game: MoonGame) -> Wording:
    """Whose turn it is, or how the game ended."""
    if game.status is Status.MOON:
        return _said_of(game.winners[0], _SHOT)
    if game.to_move is None:
        if YOU in game.winners:
            return Words("You escaped, and win!")
        return Words("You are stuck in the labyrinth")
    if game.phase is Phase.PASS:
        receiver = NAMES[(YOU + game.seating.pass_in(game.hand_number)) % game.players]
        return Words("Pass {cards} cards to {name}", cards=CARDS_PASSED, name=receiver)
    return _said_of(game.to_move, _WALKING if game.phase is Phase.WALK else _TURN)


def hand_words(game: MoonGame) -> Wording:
    """Which hand of the game this is."""
    if game.escaped:
        return Words("Last hand")
    return Words("Hand {number}", number=game.hand_number)


def rule_number(trick: Trick) -> int:
    """Which of the four rules the trick set off, counting from 1."""
    return list(rule_words.AFTER_A_TRICK).index(trick.effect) + 1


def numbered_rule(trick: Trick) -> Wording:
    """The rule that a trick set off, told of its winner, after the rule's number."""
    rule = rule_words.AFTER_A_TRICK[trick.effect]
    told = rule.you_won, rule.rival_won
    if trick.effect is Effect.QUEEN and not is_sent_back(trick.effect, trick.pawns[trick.winner]):
        told = rule_words.YOU_STAY_OUT, rule_words.RIVAL_STAYS_OUT
    return Words(
        "*Rule {number}:* {what}", number=rule_number(trick), what=_said_of(trick.winner, told)
    )


def ruling(game: MoonGame) -> Wording | None:
    """What the last trick did. A trick whose cards pay for no step is not worth a word."""
    trick = game.tricks[-1]
    if _pays_for_no_step(game, trick):
        return None
    return sentences(numbered_rule(trick), *(_walked(seat, walk) for seat, walk in trick.walks))


def recap(game: MoonGame) -> Wording | None:
    """Which pawns this hand's last trick moved, to be shown while the next is played."""
    if not game.tricks_this_hand:
        return None
    trick = game.tricks[-1]
    told = [_walked(seat, walk) for seat, walk in trick.walks]
    told += [numbered_rule(trick)] * (trick.effect is Effect.QUEEN)
    return Words("Last trick: {ruling}", ruling=sentences(*told)) if told else None


def news(game: MoonGame) -> Iterator[Wording]:
    """Whatever has just happened besides a trick: a deal, a pass, spare cards, or the end."""
    tricks = game.tricks_this_hand
    if game.status is Status.ESCAPED:
        yield Words("Escaped: {names}.", names=listed(NAMES[seat] for seat in game.winners))
    if game.hand_number > 1 and not (tricks or game.passes):
        yield Words("Nobody has escaped, so a new hand is dealt. The pawns stay where they are.")
    if cards := received(game):
        giver = NAMES[_giver(game)]
        yield Words("{name} passed you {cards}.", name=giver, cards=listed(map(card_name, cards)))
    if tricks and not game.plays and (spare := tricks[-1].spare):
        yield _SPARE.filled(cards=listed(map(card_name, spare)), count=len(spare))


def received(game: MoonGame) -> Cards:
    """The cards that were passed to the person, until the first trick is over."""
    if len(game.passes) < game.players or game.tricks_this_hand:
        return ()
    return game.passes[_giver(game)]


def _giver(game: MoonGame) -> int:
    """The seat that passes to the person in this hand."""
    return (YOU - game.seating.pass_in(game.hand_number)) % game.players


def _walked(seat: int, walk: Walk) -> Wording:
    told = _said_of(seat, _ESCAPED if walk[-1] in JOKERS else _WALKED)
    return told.filled(place=card_name(walk[-1]))


def is_wasted_on_you(game: MoonGame, trick: Trick) -> bool:
    """Whether the trick earned the person a move, but none of its cards lay beside their pawn."""
    place = trick.pawns[YOU]
    has_earned = YOU in movers(trick.effect, trick.winner, game.players) and place not in JOKERS
    return has_earned and not game.passages.fares[place] & mask_of(trick.cards)


def _pays_for_no_step(game: MoonGame, trick: Trick) -> bool:
    """Whether the trick earned someone a move, but none of its cards lay beside their pawns."""
    places = [trick.pawns[seat] for seat in movers(trick.effect, trick.winner, game.players)]
    cards = mask_of(trick.cards)
    return bool(places) and not any(game.passages.fares[place] & cards for place in places)


def _said_of(seat: int, yours_and_theirs: tuple[Words, Words]) -> Words:
    yours, theirs = yours_and_theirs
    return yours if seat == YOU else theirs.filled(name=NAMES[seat])
