"""The map: one page that shows how to lay the labyrinth out in real cards."""

from functools import partial

from pnp.common.words import Language, Plural, Words, sentences
from pnp.moon import rule_words
from pnp.moon.art import guide
from pnp.moon.art.card_art import CARD_EDGE, suit_mark
from pnp.moon.art.ornament import GOLD, NIGHT, heading_style, starry_rule
from pnp.moon.art.scenery import FLOOR, Scenery, largest_cell
from pnp.moon.cards import QUEEN, RANKS, SUITS
from pnp.moon.labyrinth import Labyrinth, is_central
from pnp.moon.simulation.forecast import Forecast
from pnp.moon.tables import TABLES
from pnp.press.drawing import art
from pnp.press.drawing.art import Pen
from pnp.press.drawing.tags import Role, Tag
from pnp.press.ink import Ink
from pnp.press.pages import Page
from pnp.press.paper import MM_PER_INCH, POKER_CARD, Box, Size, design_scale
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, largest_that_fits, numbered, paragraph, section, stack
from pnp.press.type.lettering import Style, centered

WIDTH_MM = 190
MARGIN_MM = 9
SIDEBAR_MM = 46
GAP_MM = 4.5
RIM_MM = 3.2
LABELS_MM = 4.2
TABLE_GAP_MM = 5
TEXT = Style(fonts.LABEL, 8.6, leading_em=1.3)
HEADING_PT = 1.2 * TEXT.size_pt

BEFORE_THE_QUEEN = (
    Words("Clear *{across:.0f} × {down:.0f} cm* ({across_in:.0f} × {down_in:.0f} in) of table."),
    Words("Sort one deck by suit, and set its two jokers aside."),
)
CENTRAL_QUEEN = Words("Lay the Q♠ face up in the middle of the table, at {lair}.")
OFF_CENTER_QUEEN = Words(
    "Lay the Q♠ face up at {lair}. Leave room beside her for the rest of the map."
)
AFTER_THE_QUEEN = (
    Words(
        "Build outward from her, with the cards {gap} mm apart. Leave a gap wherever the map "
        "shows stone."
    ),
    Words("Add the jokers, and put {pawns} pawns on the Queen. Deal Hearts from a second deck."),
)
EXITS = {
    "RJ": Plural(
        "*Exit, red joker:* {cell}, {count} step", "*Exit, red joker:* {cell}, {count} steps"
    ),
    "BJ": Plural(
        "*Exit, black joker:* {cell}, {count} step", "*Exit, black joker:* {cell}, {count} steps"
    ),
}
ON_THE_AIDS = Words("The player aids have them all.")


def table_size(labyrinth: Labyrinth) -> Size:
    """How much of a tabletop the labyrinth covers when it is laid out in poker cards, in mm."""
    return Size(
        labyrinth.columns * (POKER_CARD.width + TABLE_GAP_MM) - TABLE_GAP_MM,
        labyrinth.rows * (POKER_CARD.height + TABLE_GAP_MM) - TABLE_GAP_MM,
    )


def map_page(forecast: Forecast, paper: Size, ink: Ink, language: Language) -> Page:
    scale = design_scale(paper)
    head = stack(
        [
            guide.masthead(forecast, WIDTH_MM, 23, ink, language),
            Block(starry_rule(WIDTH_MM, ink), 0),
        ],
        gap=2,
    )
    foot = stack(
        [
            _index(forecast.labyrinth, ink, language),
            guide.trick_rules(TEXT, WIDTH_MM, ink, language),
        ],
        GAP_MM,
    )
    height = paper.height / scale - 2 * MARGIN_MM - head.height - foot.height - 2 * GAP_MM
    room = Size(WIDTH_MM - SIDEBAR_MM - GAP_MM - 1, height)
    sidebar = largest_that_fits(
        partial(_sidebar, forecast, ink, language), TEXT.size_pt, height - LABELS_MM
    )
    middle = art.group(
        _map(forecast, room, ink, language),
        art.group(sidebar.art, at=(WIDTH_MM - SIDEBAR_MM, LABELS_MM - 1)),
    )
    page = art.stamp(stack([head, Block(middle, height), foot], GAP_MM).art, name="map")
    at = (paper.width - WIDTH_MM * scale) / 2, MARGIN_MM * scale
    return Page(paper, art.group(page, at=at, scale=scale))


def _map(forecast: Forecast, room: Size, ink: Ink, language: Language) -> art.Art:
    labyrinth, has_shades = forecast.labyrinth, bool(TABLES[forecast.players].shades)
    frame = LABELS_MM + 2 * RIM_MM
    inside = Size(room.width - frame, room.height - frame)
    cell = largest_cell(inside, labyrinth.columns, labyrinth.rows, aspects=(1.15, 1.42))
    scenery = Scenery(labyrinth, cell, RIM_MM, ink, language, shows_steps=has_shades)
    left = (inside.width - labyrinth.columns * cell.width) / 2 + LABELS_MM + RIM_MM
    top = (inside.height - labyrinth.rows * cell.height) / 2 + LABELS_MM + RIM_MM
    return art.group(scenery.whole(), scenery.coordinates(), at=(left, top))


def _sidebar(forecast: Forecast, ink: Ink, language: Language, type_pt: float) -> Block:
    labyrinth, seating, width = forecast.labyrinth, TABLES[forecast.players], SIDEBAR_MM
    say, style, cells = language.say, TEXT._replace(size_pt=type_pt), labyrinth.cells
    across, down = table_size(labyrinth)
    blanks = {"across": across / 10, "down": down / 10, "lair": cells[QUEEN]}
    blanks |= {"across_in": across / MM_PER_INCH, "down_in": down / MM_PER_INCH}
    blanks |= {"gap": TABLE_GAP_MM, "pawns": seating.seats}
    queen = CENTRAL_QUEEN if is_central(cells[QUEEN], cells.values()) else OFF_CENTER_QUEEN
    steps = [say(step, **blanks) for step in (*BEFORE_THE_QUEEN, queen, *AFTER_THE_QUEEN)]
    landmarks = [Words("*The Queen’s lair:* {cell}", cell=cells[QUEEN])]
    for joker, away in labyrinth.exit_steps.items():
        landmarks.append(EXITS[joker].filled(cell=cells[joker], count=away))
    moving = rule_words.moving(forecast.match)
    sections = {
        Words("Landmarks"): [paragraph(say(text), style, width) for text in landmarks],
        Words("Lay it out"): numbered(steps, style, width, ink.line(GOLD)),
        Words("Moving and escaping"): [paragraph(say(moving), style, width)],
        Words("The next hand"): [paragraph(say(rule_words.NEXT_HAND), style, width)],
    }
    if ours := rule_words.variant_notice(seating):
        about = sentences(ours, ON_THE_AIDS, rule_words.STEP_NUMBERS if seating.shades else None)
        sections[Words("This table")] = [paragraph(say(about), style, width)]
    heading, gap = heading_style(HEADING_PT, ink), 3.5 if ours else 6
    return stack((section(say(name), heading, body, width) for name, body in sections.items()), gap)


def _index(labyrinth: Labyrinth, ink: Ink, language: Language) -> Block:
    """A table of each card's cell: a row for each suit, and a column for each rank."""
    width, height = WIDTH_MM / (len(RANKS) + 1), 4.5
    ranks = Style(fonts.LABEL_BOLD, 9, ink.line(NIGHT))
    heads = [
        art.tagged(Tag(Role.COLUMN_HEADER), centered(rank, ((c + 0.5) * width, height / 2), ranks))
        for c, rank in enumerate(RANKS, 1)
    ]
    parts = [art.tagged(Tag(Role.ROW), art.tagged(Tag(Role.CELL)), heads)]
    for row, suit in enumerate(SUITS, 1):
        top, middle = row * height, (row + 0.5) * height
        if row % 2:
            parts.append(art.rect(Box(0, top, WIDTH_MM, top + height), ink.wash(FLOOR)))
        mark = art.described(SUITS[suit], suit_mark(suit, (width / 2, middle), 3.1, ink))
        cells = [art.tagged(Tag(Role.ROW_HEADER), mark)]
        for column, rank in enumerate(RANKS, 1):
            place = centered(
                str(labyrinth.cells[rank + suit]), ((column + 0.5) * width, middle), TEXT
            )
            cells.append(art.tagged(Tag(Role.CELL), place))
        parts.append(art.tagged(Tag(Role.ROW), cells))
    for row in range(1, len(SUITS) + 2):
        parts.append(
            art.line((0, row * height), (WIDTH_MM, row * height), pen=Pen(ink.line(CARD_EDGE)))
        )
    table = Block(
        art.group(art.tagged(Tag(Role.TABLE), parts), name="index"), (len(SUITS) + 1) * height
    )
    title = language.say(Words("Where each card lies"))
    legend = paragraph(language.say(rule_words.COURT_CARDS), TEXT._replace(size_pt=7.6), WIDTH_MM)
    return section(title, heading_style(HEADING_PT, ink), [table, legend], WIDTH_MM)
