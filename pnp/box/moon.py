"""Shoot the Moon's box: a deck, the labyrinth as tiles, pawns, and the rules on cards."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from pnp.box.documents import Edition
from pnp.box.edition import STOCK, Look, Part, part_from_pieces
from pnp.common.errors import PnpError
from pnp.common.words import Language, Setting, Verbatim, Words
from pnp.moon.art import cast, deck, rule_cards, tiles
from pnp.moon.art.ornament import MOONLIGHT, NIGHT, heading_style, moon, starry_line
from pnp.moon.art.pawns import LENGTH, PAWNS, pawn_art
from pnp.moon.cards import DECK, JOKERS
from pnp.moon.credits import DESIGNER, SHORT_TITLE, SUBTITLE
from pnp.moon.report import file_name, table_in_file_name
from pnp.moon.simulation.forecast import Forecast
from pnp.moon.simulation.length import length_of
from pnp.moon.tables import TABLES
from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.imposition import marks
from pnp.press.imposition.cards import TwoSided, with_bleed
from pnp.press.ink import Ink
from pnp.press.packaging.holder import Holder
from pnp.press.packaging.net_sheets import GLUE, NOTE
from pnp.press.packaging.pieces import HomePrinter, Pieces
from pnp.press.packaging.rule_cards import rule_cards as cards_of
from pnp.press.packaging.tuck import Cards, Inside
from pnp.press.pages import Page
from pnp.press.paper import PAGE_MARGIN_MM, POKER_CARD, Size
from pnp.press.type.blocks import Block, paragraph, stack
from pnp.press.type.lettering import centered

TILES = (*DECK, *JOKERS)
# The tiles lie in this many stacks, end to end in the holder, with the flat pawns beside them.
STACKS = 2
PAWN_MM, PAWN_GAP_MM = 16.0, 3.0
PAWN_SHEET = Size(
    len(PAWNS) * (PAWN_MM + PAWN_GAP_MM) + PAWN_GAP_MM, LENGTH * PAWN_MM + 2 * PAWN_GAP_MM
)
CUTTING = Words(
    "Cut on the solid lines, and fold on the dotted ones, print outward. A *pawn* stands like a "
    "tent, with one foot on the other. Score the *holder*, and roll it up from its thin strip. "
    "Both panels that are marked for glue then lie against its inside, and it has two pockets."
)
HOLDER = Words(
    "The holder is one strip of {panels} panels, with a dotted fold between each two. The first "
    "and the third are marked for glue, and the last has the game’s title."
)

LOOK = Look(
    title=SHORT_TITLE,
    subtitle=Verbatim(SUBTITLE),
    credit=Verbatim(DESIGNER),
    scene=cast.scene,
    emblem=cast.queen,
    picture_words=cast.SCENE,
    band=lambda width, color: Block(art.group(starry_line(width, color, color), at=(0, 1.7)), 3.4),
    ground=NIGHT,
    lettering=MOONLIGHT,
    description=Words(
        "The Queen of Spades has you in her labyrinth. Every trick of Hearts may walk your pawn "
        "toward an exit. Or take all the hearts, and the Queen, and turn her gun on the moon."
    ),
    facts=(),
    contents=Words("*Inside:* 52 cards, 54 tiles, 5 pawns, and the rules."),
)


def edition(look: Look, forecast: Forecast, cards: Cards, printer: HomePrinter) -> Edition:
    """Shoot the Moon's boxed edition, for the forecast's labyrinth and number of players."""
    ink, language = printer.ink, printer.language
    back, side = deck.deck_back(ink), tiles.SIDE
    dealt = {card: TwoSided(deck.deck_face(card, ink), back) for card in DECK}
    tile_back = art.stamp(moon((side / 2 + 1.5, side / 2), 6.5, ink), name="tile-back")
    laid = {card: TwoSided(tiles.tile_face(card, ink, language), tile_back) for card in TILES}
    rules = dict(_rules(forecast, back, ink, language))
    stacked = Size(side, ceil(len(TILES) / STACKS) * cards.thickness)
    holder = Holder(Size(cards.size.width, STACKS * side), stacked)
    band = _holder(holder, ink, language)
    deck_cards, rule_pieces = (
        Pieces(POKER_CARD, each, cards.are_sleeved) for each in (dealt, rules)
    )
    contents = {
        "cards": part_from_pieces(Words("The deck"), deck_cards, printer)._replace(is_deck=True),
        "tiles": part_from_pieces(
            Words("The labyrinth’s tiles"), Pieces(Size(side, side), laid), printer
        ),
        "rules": part_from_pieces(Words("The rules, aids and map"), rule_pieces, printer),
        "pawns": Part(
            Words("Pawns, and a holder for the tiles"),
            len(PAWNS),
            STOCK,
            lambda: [_pawn_sheet(band, holder.size, printer)],
            lambda: {
                "pawns-front": with_bleed(_pawns(ink), PAWN_SHEET),
                "sleeve-front": with_bleed(band, holder.size),
            },
            is_played_with=True,
            has_packaging=True,
        ),
    }
    short, long = length_of(forecast).minutes
    minutes = Words("{short}–{long} minutes") if short < long else Words("About {long} minutes")
    players = Words("{fewest} to {most} players", fewest=min(TABLES), most=max(TABLES))
    look = replace(
        look, facts=(players, Words("Ages 10 and up"), minutes.filled(short=short, long=long))
    )
    inside = Inside.around(cards.size, cards.stacked(len(dealt) + len(rules)) + holder.depth)
    match = f"by-{forecast.match}" if forecast.match != "card" else ""
    names = ["moon-box", file_name(forecast.labyrinth), match, table_in_file_name(forecast.players)]
    return Edition(look, "-".join(filter(None, names)), printer, cards, inside, contents)


def _rules(
    forecast: Forecast, spare: Art, ink: Ink, language: Language
) -> Iterator[tuple[str, TwoSided]]:
    """The rule cards, the shades' cards and an aid for each player, each with a name.

    Only the rule cards are numbered, since only they are read in order.
    """
    sets = {
        "rules": cards_of(rule_cards.topics(forecast, ink, language), spare),
        "shades": cards_of(rule_cards.shades_topics(ink, language), spare, is_numbered=False),
        "aid": [
            card
            for pawn in PAWNS[: forecast.players]
            for card in cards_of(rule_cards.aid_topics(pawn, forecast, ink, language), spare, False)
        ],
    }
    for name, cards in sets.items():
        yield from ((f"{name}{number}", card) for number, card in enumerate(cards, 1))


def _pawns(ink: Ink) -> Art:
    """All the pawns, unfolded and side by side, to be cut out."""
    first, pitch = PAWN_GAP_MM + PAWN_MM / 2, PAWN_MM + PAWN_GAP_MM
    return art.group(
        art.group(
            pawn_art(pawn, PAWN_MM, ink), at=(first + n * pitch, PAWN_SHEET.height / 2), turn=90
        )
        for n, pawn in enumerate(PAWNS)
    )


def _holder(holder: Holder, ink: Ink, language: Language) -> Art:
    """The holder's flat strip, with its lines, its marks for glue and the game's title."""
    foot, _, inner_roof, *_, roof = holder.panels
    x, y = roof.center
    return art.described(
        language.say(HOLDER, panels=len(holder.panels)),
        holder.lines(),
        [centered(language.say(GLUE), panel.center, NOTE) for panel in (foot, inner_roof)],
        moon((x + 3, y - 7), 12, ink),
        centered(SHORT_TITLE, (x, y + 19), heading_style(17, ink)),
    )


def _pawn_sheet(holder: Art, size: Size, printer: HomePrinter) -> Page:
    """The page for a home printer that holds the holder, the pawns and their instructions."""
    paper, language = printer.paper, printer.language
    top = PAGE_MARGIN_MM + 1
    if top + size.height > paper.height - PAGE_MARGIN_MM:
        fault = Words(
            "The holder for tiles this thick does not fit this paper. Use thinner tiles and a "
            "smaller {thickness}, or larger paper.",
            thickness=Setting("thickness"),
        )
        raise PnpError(fault, option="thickness")
    left = (paper.width - size.width - PAWN_SHEET.width - 8) / 2
    words = paragraph(language.say(CUTTING), NOTE, PAWN_SHEET.width)
    scale = marks.advised_scale_bar(marks.SCALE_ADVICE, PAWN_SHEET.width, language)
    column = stack([Block(_pawns(printer.ink), PAWN_SHEET.height), words, scale], 5)
    parts = (
        art.group(holder, at=(left, top)),
        art.group(column.art, at=(left + size.width + 8, top)),
    )
    return Page(paper, art.group(parts, name="pawns"))
