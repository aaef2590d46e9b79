"""The whole of the rules, the aids and a map, on cards for the box."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from pnp.common.errors import PnpError
from pnp.common.words import Language, Plural, Wording, Words, sentences
from pnp.moon import rule_words
from pnp.moon.art import examples
from pnp.moon.art.card_art import CARD_EDGE, hand_card, suit_mark
from pnp.moon.art.ornament import GOLD, MOONLIGHT, NIGHT
from pnp.moon.art.pawns import PAWNS, Pawn
from pnp.moon.art.scenery import smaller_grid_advice
from pnp.moon.cards import JOKERS, QUEEN, is_red
from pnp.moon.credits import DESIGNER
from pnp.moon.descriptions import labyrinth_words, trick_words, walk_words
from pnp.moon.game import winning
from pnp.moon.labyrinth import Labyrinth
from pnp.moon.names import card_name
from pnp.moon.report import hands_words, minutes_words, title
from pnp.moon.rule_words import table_name
from pnp.moon.simulation.forecast import Forecast
from pnp.moon.tables import DESIGNERS_TABLE, TABLES
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.paths import star
from pnp.press.ink import BLACK, WHITE, Ink
from pnp.press.packaging.rule_cards import ESTIMATES, WIDTH_MM, Topic
from pnp.press.paper import Box
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, described, numbered, paragraph
from pnp.press.type.lettering import Style, centered

RED = "#b3202c"
MAP_HEIGHT_MM, LEAST_CELL_MM = 60, 4.6

SET_UP = (
    Words(
        "*Set-up.* Lay the tiles face up as the map card shows, with a gap for each wall. Or put "
        "the Q♠ in the middle, shuffle the rest around her in rows, and add the two jokers at "
        "opposite edges. They are the exits."
    ),
    Words("The Q♠ tile is the *lair*. Put a pawn for each player on it, and deal the cards."),
)
KEY = Words("Stars are the exits, and dark squares are walls.")
EXAMPLE = Words(
    "You win this trick with the {winner}. It holds no heart or Q♠, so you may move: onto the "
    "{first}, and then the {second}."
)
CREDIT = Words(
    "A game by *{designer}*. The finer rulings are the pnp project’s.", designer=DESIGNER
)
DEALING = Plural(
    "*{count} player:* {cards} each, {spare} spare.",
    "*{count} players:* {cards} each, {spare} spare.",
)
SHADES = Words("Alone, add two *shades*. With two players, add one. They have their own card.")
SPARE_PAWNS = Words("Give each shade a spare pawn. Of two, agree which is the dark one.")

Item = Wording | Block | Callable[[Style], list[Block]]


def topics(forecast: Forecast, ink: Ink, language: Language) -> list[Topic]:
    """The faces of the box's rule cards. They teach the game for four first, whatever the table."""
    moving = rule_words.moving(forecast.match)
    four = TABLES[DESIGNERS_TABLE]
    length = sentences(KEY, hands_words(forecast), minutes_words(forecast))
    contents: dict[Wording, Sequence[Item]] = {
        Words("The goal"): [*rule_words.GOAL, *SET_UP, rule_words.KEEPING_POINTS],
        Words("Hearts, for four"): [
            rule_words.TRICKS,
            rule_words.dealing(four),
            rule_words.HOW_TO_PASS,
            *rule_words.playing(four),
        ],
        Words("After each trick"): [
            *_after_a_trick(NIGHT, ink, language),
            moving,
            rule_words.SHARING,
        ],
        Words("A move, and the end"): [
            *_example(forecast.match, ink, language),
            rule_words.EXIT_COLORS,
            rule_words.NEXT_HAND,
            rule_words.STAYING_OUT,
            rule_words.MOON_ENDS_IT,
            sentences(CREDIT, ESTIMATES),
        ],
        Words("Other tables"): [rule_words.OUR_TABLES, *_other_tables(), SHADES],
        Words("Map {title}", title=title(forecast.labyrinth)): [
            described(
                language.say(labyrinth_words(forecast.labyrinth)), _map(forecast.labyrinth, ink)
            ),
            length,
        ],
    }
    return [_topic(name, NIGHT, items, ink, language) for name, items in contents.items()]


def shades_topics(ink: Ink, language: Language) -> list[Topic]:
    """The two faces of the card that tells how to run the shades, for one player or two."""
    alone, for_two = rule_words.shade_rules(TABLES[1]), rule_words.shade_rules(TABLES[2])
    orders = [
        sentences(Words("*Alone:*"), *alone.order_of_play),
        sentences(Words("*With two players:*"), *for_two.order_of_play),
    ]
    contents = {
        Words("How a shade plays"): [alone.playing, *orders],
        Words("How a shade moves"): [
            *alone.moving,
            alone.winning,
            SPARE_PAWNS,
            rule_words.OUR_TABLES,
        ],
    }
    return [_topic(name, NIGHT, items, ink, language) for name, items in contents.items()]


def aid_topics(pawn: Pawn, forecast: Forecast, ink: Ink, language: Language) -> list[Topic]:
    seating = TABLES[forecast.players]
    hand = [rule_words.dealing(seating), *rule_words.playing(seating)]
    hand.append(rule_words.NEXT_HAND)
    hand += filter(None, [rule_words.variant_notice(seating)])
    after = [*_after_a_trick(pawn.color, ink, language), rule_words.moving(forecast.match)]
    emblem = Block(pawn.emblem((WIDTH_MM / 2, 4.4), 4, ink.line(pawn.color)), 8.4)
    return [
        _topic(
            Words("Aid: {table}", table=table_name(seating)),
            pawn.color,
            [emblem, *hand],
            ink,
            language,
        ),
        _topic(Words("After each trick"), pawn.color, after, ink, language),
    ]


def _topic(name: Wording, color: str, items: Sequence[Item], ink: Ink, language: Language) -> Topic:
    def blocks(style: Style) -> list[Block]:
        found = []
        for item in items:
            if isinstance(item, Wording):
                found.append(paragraph(language.say(item), style, WIDTH_MM))
            else:
                found += [item] if isinstance(item, Block) else item(style)
        return found

    return Topic(language.say(name), ink.line(color), blocks, language.extra_fonts)


def _after_a_trick(color: str, ink: Ink, language: Language) -> list[Item]:
    texts = list(map(language.say, rule_words.NUMBERED_RULES))
    steps = partial(numbered, texts, width=WIDTH_MM, color=ink.line(color))
    return [rule_words.ONLY_THE_FIRST, steps]


def _other_tables() -> Iterable[Wording]:
    others = [seating for players, seating in TABLES.items() if players != DESIGNERS_TABLE]
    for seating in others:
        blanks = {"cards": seating.tricks, "spare": seating.spare_cards}
        deal = DEALING.filled(count=seating.players, **blanks)
        yield sentences(deal, rule_words.passing(seating))
    yield rule_words.ANY_SPARE_CARDS
    yield rule_words.LOWEST_CLUB


def _example(match: str, ink: Ink, language: Language) -> list[Item]:
    """A picture of a trick beside the tiles that it pays for, and the words that explain it."""
    played = examples.first_move(match).game.tricks[-1]
    ((seat, (first, second)),) = played.walks
    words = EXAMPLE.filled(
        winner=card_name(winning(played.plays).card),
        first=card_name(first),
        second=card_name(second),
    )
    trick = [
        hand_card(card, Box(6.6 * i, 0.8, 6.6 * i + 6, 9.6), ink)
        for i, card in enumerate(played.cards)
    ]
    left, side = WIDTH_MM - 25.2, 8.4
    tiles = [
        _cell(card, Box(left + side * i, 0, left + side * (i + 1), side), ink)
        for i, card in enumerate((played.pawns[seat], first, second))
    ]
    ends = [(left + side * steps, side + 1.6) for steps in (0.5, 2.7)]
    arrow = art.arrow(*ends, pen=Pen(ink.line(PAWNS[0].color), 0.5), head=1.8)
    shown = sentences(trick_words(played), walk_words((played.pawns[seat], first, second)))
    return [Block(art.described(language.say(shown), trick, tiles, arrow), 11.4), words]


def _map(labyrinth: Labyrinth, ink: Ink) -> Block:
    width = min(WIDTH_MM / labyrinth.columns, 8)
    height = min(MAP_HEIGHT_MM / labyrinth.rows, 1.15 * width)
    if min(width, height) < LEAST_CELL_MM:
        fault = Words("This labyrinth is too large for the box’s map card.")
        most = int(WIDTH_MM / LEAST_CELL_MM), int(MAP_HEIGHT_MM / LEAST_CELL_MM)
        raise PnpError(sentences(fault, smaller_grid_advice(*most)), option="layout")
    cells = [
        _cell(card, Box(c * width, r * height, (c + 1) * width, (r + 1) * height), ink)
        for card, (r, c) in labyrinth.cells.items()
    ]
    whole = Box(0, 0, labyrinth.columns * width, labyrinth.rows * height)
    walls = art.rect(whole.grown(0.15), ink.line(NIGHT), radius=0.6)
    return Block(
        art.group(walls, cells, at=((WIDTH_MM - whole.width) / 2, 0.2)), whole.height + 0.4
    )


def _cell(card: str, box: Box, ink: Ink) -> Art:
    """One small tile of a map. A joker is a star, and in black ink the red one is hollow."""
    (x, y), unit = box.center, min(box.width, box.height)
    color = ink.line(RED) if is_red(card) else BLACK
    is_landmark = card == QUEEN or card in JOKERS
    edge = Pen(ink.line(GOLD), 0.5) if is_landmark else Pen(ink.line(CARD_EDGE))
    tile = art.rect(box.grown(-0.3), ink.wash(MOONLIGHT) if is_landmark else WHITE, edge, 0.5)
    if card in JOKERS:
        fill = WHITE if ink.is_mono and is_red(card) else color
        return art.group(tile, art.figure(star(x, y, 0.36 * unit), fill, Pen(color, 0.25)))
    style = Style(fonts.LABEL_BOLD, max(1.15 * unit, 6.1), color)
    rank = centered(card[:-1], (x, y - 0.19 * unit), style)
    return art.group(tile, rank, suit_mark(card[-1], (x, y + 0.2 * unit), 0.33 * unit, ink))
