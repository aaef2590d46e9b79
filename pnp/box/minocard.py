"""The Minocard's box: its mazes, and the rules on cards."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pnp.box.documents import Edition
from pnp.box.edition import PLAIN_PAPER, Look, Part, part_from_pieces
from pnp.common.names import of_several
from pnp.common.words import Plural, Wording, Words, sentences
from pnp.minocard import rule_words
from pnp.minocard.art import cast
from pnp.minocard.art.answers import answer_pages
from pnp.minocard.art.faces import NumberedCard, card_faces
from pnp.minocard.art.ornament import CLAY, greek_key
from pnp.minocard.art.rule_cards import IN_SLEEVES, topics
from pnp.minocard.art.sizes import CARD_SIZES
from pnp.minocard.card import DESIGNERS, TITLE
from pnp.minocard.report.file_names import file_name, variant_ending
from pnp.minocard.report.words import game_title
from pnp.minocard.verdict import Solution, Verdict
from pnp.press.imposition.cards import TwoSided, with_bleed
from pnp.press.packaging.pieces import HomePrinter, Pieces
from pnp.press.packaging.rule_cards import rule_cards
from pnp.press.packaging.tuck import Cards, Inside
from pnp.press.pages import Page, as_answers
from pnp.press.paper import POKER_CARD, Box
from pnp.press.type.blocks import Block

LOOK = Look(
    title=TITLE,
    subtitle=Words("A duel on a card that does not survive it"),
    credit=DESIGNERS,
    scene=cast.scene,
    emblem=cast.daedalus,
    picture_words=cast.SCENE,
    band=lambda width, color: Block(greek_key(width, 3, color), 3),
    ground=CLAY,
    lettering="#fff6e6",
    description=rule_words.BLURB,
    facts=(Words("2 players"), Words("Ages 8 and up"), Words("About 15 minutes")),
    contents=Words("You also need a pencil, a pen and some cardboard."),
)


def edition(
    look: Look,
    verdicts: Sequence[Verdict],
    copies: int,
    solutions: Callable[[], Sequence[Solution]],
    cards: Cards,
    printer: HomePrinter,
) -> Edition:
    """The Minocard's boxed edition, with so many copies of each maze.

    `solutions` is called only if the answers are printed.
    """
    ink, language = printer.ink, printer.language
    mazes: dict[str, TwoSided] = {}
    for number, verdict in enumerate(verdicts, 1):
        card = NumberedCard(verdict, number, is_graded=True)
        faces = card_faces(card, CARD_SIZES["poker"], ink, language)
        mazes |= {f"maze{number}-copy{copy}": faces for copy in range(1, copies + 1)}
    spare = cast.minotaur(Box(0, 0, *POKER_CARD).grown(-8), ink)
    variant, are_sleeved = verdicts[0].variant, cards.are_sleeved
    taught = topics([verdict.card for verdict in verdicts], variant, ink, language, are_sleeved)
    rules = {f"rules{number}": card for number, card in enumerate(rule_cards(taught, spare), 1)}

    def answers() -> list[Page]:
        return answer_pages(list(enumerate(solutions(), 1)), printer.paper, ink, language)

    def shop_answers() -> dict[str, Page]:
        pages = as_answers(with_bleed(page.art, page.size) for page in answers())
        return {f"page{number}-front": page for number, page in enumerate(pages, 1)}

    def part_from_cards(title: Wording, named: dict[str, TwoSided]) -> Part:
        return part_from_pieces(title, Pieces(POKER_CARD, named, are_sleeved), printer)

    contents = {
        "cards": part_from_cards(Words("The mazes"), mazes),
        "rules": part_from_cards(Words("The rules"), rules),
        "answers": Part(
            Words("Answers, to keep out of the box"), 1, PLAIN_PAPER, answers, shop_answers
        ),
    }
    held = Plural(
        "*Inside:* {count} maze card, and the rules.",
        "*Inside:* {count} maze cards, and the rules.",
        count=len(mazes),
    )
    look = replace(look, contents=sentences(held, look.contents))
    inside = Inside.around(cards.size, cards.stacked(len(mazes) + len(rules)))
    names = of_several([file_name(verdict.card) for verdict in verdicts])
    stem = f"minocard-box-{names}{variant_ending(verdicts[0])}"
    remark = IN_SLEEVES if are_sleeved else None
    game = game_title(verdicts[0].variant)
    return Edition(look, stem, printer, cards, inside, contents, remark, game)
