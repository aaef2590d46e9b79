"""Read Shoot the Moon's moves and deals as people type them. `MoonGame` writes its own."""

from collections import Counter
from collections.abc import Iterable

from pnp.common.errors import PnpError, concerning, unknown
from pnp.common.layoutfile import rows_of
from pnp.common.words import Plural, Term, Words, listed, quoted, sentences, with_commas
from pnp.moon.cards import DECK, card_spelled
from pnp.moon.fouls import refereed
from pnp.moon.game import Cards, MoonGame
from pnp.moon.moves import STAY, Move, Phase


def read_moves(game: MoonGame, text: str) -> MoonGame:
    """The game after the moves in this text, parted by semicolons or new lines.

    A move that is misspelled or illegal raises a `PnpError` that gives its number.
    """
    for verb, *words in rows_of(text.replace(";", "\n")):
        place = Term("of a game", "Move {number}", number=len(game.history) + 1)
        with concerning(place=place):
            move = _move(verb.lower(), words)
        with concerning(place=with_commas([place, move])):
            game = refereed(game, move)
    return game


def read_deal(deal: str | Iterable[str]) -> Cards:
    """Read a deal as 52 cards' names: each seat's hand in turn, and then the spare cards.

    A card that is missing or doubled raises a `PnpError`.
    """
    text = deal if isinstance(deal, str) else " ".join(deal)
    cards = tuple(_card(word) for row in rows_of(text) for word in row)
    counts = Counter(cards)
    faults = []
    if extra := [card for card, count in counts.items() if count > 1 or card not in DECK]:
        faults.append(Words("It has one too many of {cards}.", cards=listed(extra)))
    if missing := [card for card in DECK if card not in counts]:
        fault = Plural("{cards} is missing.", "{cards} are missing.")
        faults.append(fault.filled(cards=listed(missing), count=len(missing)))
    if faults:
        raise PnpError(sentences(*faults, Words("A deal has each of the 52 cards once.")))
    return cards


def _move(verb: str, words: list[str]) -> Move:
    """The move that a verb and its cards spell. Whether it is legal is not checked here."""
    verbs = [*Phase, str(STAY)]
    if verb not in verbs:
        raise unknown(Words("{word} is not a move."), verb, verbs)
    if verb == str(STAY):
        if words:
            raise PnpError(Words("{move} takes no cards.", move=quoted(verb)))
        return STAY
    if not words:
        raise PnpError(Words("{move} needs its cards.", move=quoted(verb)))
    return Move(Phase(verb), tuple(map(_card, words)))


def _card(word: str) -> str:
    if card := card_spelled(word):
        return card
    fault = Words("{word} is not a card. Write a rank and a suit, such as 10H or QS.")
    raise PnpError(fault.filled(word=quoted(word)))
