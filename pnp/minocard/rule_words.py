"""The Minocard's rules in words. Every sheet, card, puzzle page and screen chooses from these.

Each number comes from the referee. What stands between asterisks is bold, so a wording for a
screen has none.
"""

from pnp.common.words import Plural, Term, Wording, Words, sentences
from pnp.minocard.card import ROWS
from pnp.minocard.game import Role, Status
from pnp.minocard.puzzles.escape_rules import STRENGTH
from pnp.minocard.rules import HOLES_TO_WIN, STANDARD, Variant, Verb

ROLE_NAMES = {
    Role.MINOTAUR: Term("a role", "The Minotaur"),
    Role.DAEDALUS: Term("a role", "Daedalus"),
}
YOU_ARE = {Role.MINOTAUR: Words("You are the Minotaur."), Role.DAEDALUS: Words("You are Daedalus.")}
YOU_ARE_THE_RING = Words("You are the Minotaur, the ring with horns.")

# The game in a few words.

STORY = Words(
    "Daedalus has shut the Minotaur in a labyrinth whose two floors are the two faces of one card. "
    "One of you plays each."
)
BLURB = Words(
    "The Minotaur punches real holes in a maze with two faces, and climbs through them. With "
    "{holes} on one line, the roof falls in. Daedalus has only a pencil to stop him.",
    holes=HOLES_TO_WIN,
)
SHORT_BLURB = Words(
    "The Minocard is a duel on a maze with two faces. The Minotaur punches holes, and wins with "
    "{holes} on one line. Daedalus reinforces pillars to stop him.",
    holes=HOLES_TO_WIN,
)

# The card.

PILLARS = Words("Each circle is a pillar.")
ROOMS = Words(
    "Bold *walls* part each face into sealed rooms. The only way out of a room is through a "
    "hole, into a room on the other face."
)
TURNING_THE_CARD = Words(
    "Always turn the card like the page of a book, so that row 1 stays on top."
)
RUBBLE = Words("Rubble can never be reached.")
TWO_PICTURES = Words(
    "The two pictures are the *front* and the *back* of one maze, seen as if it were glass. "
    "So C4 is the same pillar in both."
)
ONE_MAZE = Words("The two pictures are the *front* and *back* of one maze.")


def tints(is_mono: bool) -> Wording:
    """What the tints mean. A black-and-white card has dotted shapes in their place."""
    if is_mono:
        return Words("*Dotted shapes* show the other face’s rooms, and block nothing.")
    return Words("*Tints* show the other face’s rooms, and block nothing.")


# How the game ends.

_GIVING_UP = Words(
    "Daedalus also wins if the Minotaur concedes, or both pass (do nothing) in a row."
)
# The rule by which a game ends with each status.
ENDS: dict[Status, Wording] = {
    Status.WON: Words(
        "*The Minotaur wins* with {holes} holes on one line: a row, a full diagonal, or any "
        "{holes} of a column’s {rows} spaces.",
        holes=HOLES_TO_WIN,
        rows=ROWS,
    ),
    Status.TRAPPED: Words("*Daedalus wins* once no line can be finished, even unopposed."),
    Status.CONCEDED: _GIVING_UP,
    Status.PASSED: _GIVING_UP,
}
# How each player wins, told to that player.
YOUR_GOAL: dict[Role, Wording] = {
    Role.MINOTAUR: Words(
        "You need {holes} holes on one row, column or diagonal.", holes=HOLES_TO_WIN
    ),
    Role.DAEDALUS: Words("You win once no line can get {holes} holes.", holes=HOLES_TO_WIN),
}
TRY_IT_ALONE = Words("If unsure, let the Minotaur play on alone.")
HOW_YOU_LOSE = Words(
    "You lose when no line can be finished, or if you take no action and Daedalus passes too."
)
COLUMN_WITH_GAPS = Words(
    "Any {holes} of a column’s {rows} spaces will do, gaps and all.", holes=HOLES_TO_WIN, rows=ROWS
)
WINS_AT_ONCE = Words(
    "The Minotaur wins the moment that a line has {holes} holes.", holes=HOLES_TO_WIN
)
WALLS_BREAK_NO_LINE = Words("Walls do not break a line.")
LINE_IS_MADE = Words("{holes} holes lie on one line: {line}.", holes=HOLES_TO_WIN)
NO_LINE_IS_LEFT = Words(
    "Any dots show what he could still punch. No line would have {holes} holes.", holes=HOLES_TO_WIN
)
# An ordinal cannot fill a blank, so this one is looked up by its number.
MAKES_THE_LAST_HOLE = {5: Words("It makes the fifth hole of a line.")}[HOLES_TO_WIN]
A_ROW, A_DIAGONAL = Words("A row"), Words("A diagonal")
PART_OF_A_COLUMN = Words("Any {holes} of a column", holes=HOLES_TO_WIN)


def how_to_tell_a_trap(variant: Variant) -> list[Wording]:
    """The paragraphs that tell players how to find out whether the Minotaur is trapped."""
    if variant.builder:
        search = Words(
            "Note each space that the Minotaur can walk to, past no printed or drawn wall. He "
            "could punch it and flip, so note the same from there on the other face, and go on "
            "until you find no new space."
        )
    else:
        search = Words(
            "Start in the Minotaur’s room. Note its holes, and its pillars that are not crossed on "
            "that face. Each leads to a room on the other face: note the same there, and go on "
            "until you find no new room."
        )
    return [
        Words("*To see whether he is trapped,* suppose that Daedalus never moves again:"),
        search,
        Words(
            "If no line has {holes} of the spaces that you noted, he is trapped, and Daedalus has "
            "won.",
            holes=HOLES_TO_WIN,
        ),
    ]


# The actions. Daedalus's count is filled in by `daedalus_turn`.

ACTIONS: dict[Verb, Words] = {
    "step": Words("*Step* (1 action) to the next space, never diagonally or through a wall."),
    "punch": Words(
        "*Punch* (1 action) the pillar where you stand, unless it is crossed on this face."
    ),
    "flip": Words(
        "*Flip* (free) on any hole: turn the card like a page, and go on from that hole."
    ),
    "reinforce": Plural(
        "Take up to *{count} action* a turn. Each *crosses* a pillar on the face that is up: never "
        "a hole, nor the pillar under the Minotaur.",
        "Take up to *{count} actions* a turn. Each *crosses* a pillar on the face that is up: "
        "never a hole, nor the pillar under the Minotaur.",
    ),
    "wall": Plural(
        "Take up to *{count} action* a turn. Each *draws a wall* between two spaces, over a "
        "thin stroke on the face that is up: never along a side of the Minotaur’s space.",
        "Take up to *{count} actions* a turn. Each *draws a wall* between two spaces, over a "
        "thin stroke on the face that is up: never along a side of the Minotaur’s space.",
    ),
}
# What each of Daedalus's marks does to the Minotaur.
MARKS: dict[Verb, Wording] = {
    "reinforce": Words(
        "A crossed pillar can be walked over, and punched only from the other face."
    ),
    "wall": Words("It blocks steps like a printed wall, on that face only. It may touch a hole."),
}
# Each action as it is taken on a screen.
ON_SCREEN: dict[Verb, Words] = {
    "step": Words("Tap a lit space to step."),
    "punch": Words(
        "A step costs one action, and so does a punch. Press {button} to knock out this pillar."
    ),
    "flip": Words("A hole leads to the other face, and going through is free. Press {button}."),
    "reinforce": Words(
        "Tap an open pillar on this face to reinforce it with a cross: any but the one under the "
        "Minotaur."
    ),
    "wall": Words("Tap between two spaces to draw a wall, but not beside the Minotaur."),
}
ANY_ORDER = Words("Take them in any order, and repeat them as you like.")
FEWER_ACTIONS = Words("Anyone may take fewer actions, and to take none is to pass.")
ONLY_THE_FACE_UP = Words("Daedalus marks only the face on which the Minotaur ends his turn.")
WHAT_DAEDALUS_MARKS = Words(
    "Daedalus marks only the face that is up, and never a hole or the pillar under you."
)
LOOKING = Words("Either player may look at the other face.")


# The actions that are done otherwise on a flat sheet, where both faces lie side by side.
FLAT_ACTIONS: dict[Verb, Words] = ACTIONS | {
    "punch": Words(
        "*Punch* (1 action) the pillar where you stand, unless it is crossed on this face: shade "
        "it on both faces."
    ),
    "flip": Words(
        "*Flip* (free, any time in your turn) on a hole: go on from the same space in the other "
        "picture."
    ),
    "reinforce": Plural(
        "Take up to *{count} action* a turn. Each *crosses* a pillar on the face where the "
        "Minotaur stopped: never a hole, nor the pillar under him.",
        "Take up to *{count} actions* a turn. Each *crosses* a pillar on the face where the "
        "Minotaur stopped: never a hole, nor the pillar under him.",
    ),
    "wall": Plural(
        "Take up to *{count} action* a turn. Each *draws a wall* over a thin stroke, on the face "
        "where the Minotaur stopped: never along a side of his space.",
        "Take up to *{count} actions* a turn. Each *draws a wall* over a thin stroke, on the face "
        "where the Minotaur stopped: never along a side of his space.",
    ),
}


def minotaur_turn(variant: Variant, is_flat: bool = False) -> list[Wording]:
    """The paragraphs that tell the Minotaur what he may do in a turn.

    With `is_flat`, they are worded for the pencil game, whose two faces lie side by side.
    """
    actions = FLAT_ACTIONS if is_flat else ACTIONS
    can_be_crossed = variant.daedalus_actions and not variant.builder
    punch_anywhere = Words("*Punch* (1 action) a hole where you stand.")
    if is_flat:
        punch_anywhere = Words("*Punch* (1 action) a hole where you stand: shade it on both faces.")
    return [
        Plural(
            "Go first, from the horns on the front, with up to *{count} action* a turn:",
            "Go first, from the horns on the front, with up to *{count} actions* a turn:",
            count=variant.minotaur_actions,
        ),
        actions["step"],
        actions["punch"] if can_be_crossed else punch_anywhere,
        actions["flip"],
    ]


def daedalus_turn(variant: Variant, is_flat: bool = False) -> list[Wording]:
    """The paragraphs that tell Daedalus what he may do in a turn."""
    if not variant.daedalus_actions:
        return [Words("In this variant you have no actions, so you always pass.")]
    verb, actions = variant.daedalus_verb, FLAT_ACTIONS if is_flat else ACTIONS
    return [actions[verb].filled(count=variant.daedalus_actions), MARKS[verb]]


def variant_words(variant: Variant) -> Wording:
    """A sentence that names the variant, and gives both players' actions."""
    if variant == STANDARD:
        words = Plural(
            "Standard rules: the Minotaur has {count} action a turn, Daedalus {daedalus}.",
            "Standard rules: the Minotaur has {count} actions a turn, Daedalus {daedalus}.",
        )
    elif variant.builder:
        words = Plural(
            "Our variant with walls: the Minotaur has {count} action a turn, Daedalus the builder "
            "{daedalus}.",
            "Our variant with walls: the Minotaur has {count} actions a turn, Daedalus the builder "
            "{daedalus}.",
        )
    else:
        words = Plural(
            "Our variant: the Minotaur has {count} action a turn, Daedalus {daedalus}.",
            "Our variant: the Minotaur has {count} actions a turn, Daedalus {daedalus}.",
        )
    return words.filled(count=variant.minotaur_actions, daedalus=variant.daedalus_actions)


def handicap(variant: Variant) -> Wording:
    """The handicap that this variant has, or else the one that we suggest for first games."""
    if variant.has_handicap:
        return variant_words(variant)
    return Words(
        "*First games:* a new Minotaur usually loses, so try {actions} actions in place of "
        "{usual}.",
        usual=variant.minotaur_actions,
        actions=variant.minotaur_actions + 1,
    )


class Captions:
    """The few words under each of the rules in pictures."""

    trapped = Term("under a picture", "*Trapped:* he can finish no line")
    step = Term("under a picture", "*Step*")
    no_wall = Term("under a picture", "Not through a wall")
    no_diagonal = Term("under a picture", "Not diagonally")
    punch = Term("under a picture", "*Punch* a hole")
    shade = Term("under a picture", "*Punch:* shade both")
    not_from_afar = Term("under a picture", "Only where he is")
    flip = Term("under a picture", "*Flip* on a hole: free")
    no_hole = Term("under a picture", "No hole, no flip")
    actions = Plural("Up to *{count} action*", "Up to *{count} actions*")
    too_many = Term("under a picture of too many actions", "Never {number}")
    crosses = Plural(
        "*{count} cross,* on the face with the Minotaur",
        "*{count} crosses,* on the face with the Minotaur",
    )
    walls = Plural(
        "*{count} wall,* on the face with the Minotaur",
        "*{count} walls,* on the face with the Minotaur",
    )
    not_there = Term("under a picture", "Not on the other face")
    not_a_hole = Term("under a picture", "Not a hole")
    not_under_him = Term("under a picture", "Not under him")
    walk_over = Term("under a picture of a crossed pillar", "He may step here")
    no_punch = Term("under a picture of a crossed pillar", "He may not punch")
    from_behind = Term("under a picture of a crossed pillar", "He may punch from the other face")
    not_beside_him = Term("under a picture", "Not beside him")
    by_a_hole = Term("under a picture", "Beside a hole")
    open_behind = Term("under a picture", "The other face stays open")


# At the table.

TRACING = Words("*Trace* the path outside the circles, and write each turn’s number where it ends.")
NO_LAST_TURN = Words("Turns have no limit.")
LONG_TRACING = Words(
    "*Trace* the Minotaur’s path in pencil, outside the circles, and number the end of each turn. "
    "The highest number shows where he is."
)
MATCH = Words(
    "*A match:* play a maze twice, and swap roles. The quicker Minotaur takes it; if level, play "
    "a third game. *Par:* his turns, if both play perfectly."
)


def whose_flat_rules(variant: Variant) -> Wording:
    """A sentence that says what on a flat sheet is ours, and not the designers'."""
    if variant.builder:
        return Words("Playing flat, drawing walls, the match and par are the pnp project’s own.")
    return Words("Playing flat, the match and par are the pnp project’s own.")


def whose_rules(variant: Variant) -> Wording:
    """A sentence that says which rules are ours, and not the designers'."""
    if variant.builder:
        return Words(
            "The rules for walls, the match and par are the pnp project’s, as are these words."
        )
    return Words("The match, par and the finer rulings are the pnp project’s, as are these words.")


# Puzzles, which show both faces side by side and follow the standard rules.

PUZZLE_ACTIONS = (
    ACTIONS["step"],
    sentences(ACTIONS["punch"], Words("A hole is on both faces.")),
    FLAT_ACTIONS["flip"],
)
WALKING = Words("You can step onto holes and crossed pillars.")
_BOTH_TURNS = Words(
    "The Minotaur’s turn is up to *{minotaur} actions*, and any flips. Then Daedalus reinforces "
    "(crosses) *{daedalus} pillars* on the face where the Minotaur stopped, but never a hole or "
    "the pillar under him.",
    minotaur=STANDARD.minotaur_actions,
    daedalus=STANDARD.daedalus_actions,
)
# The paragraphs that each kind of puzzle needs, besides the actions.
PUZZLE_RULES: dict[str, tuple[Wording, ...]] = {
    "collapse": (
        ENDS[Status.WON],
        sentences(WALLS_BREAK_NO_LINE, Words("You may need other holes too, to flip through.")),
    ),
    "escape": (
        Words("Step onto *every key*, and then onto *the exit*."),
        Words(
            "You have the strength for *{actions} actions*, at the start and after each meal. By "
            "the last of them, step onto a new meal or get out. Spare strength is lost.",
            actions=STRENGTH,
        ),
        Words("A space with a thing or a dot cannot be punched."),
    ),
    "attack": (ENDS[Status.WON], _BOTH_TURNS),
    "defend": (ENDS[Status.WON], _BOTH_TURNS),
}
COLLAPSE_TASK = Plural(
    "Make {holes} holes on one line in *{count} action*.",
    "Make {holes} holes on one line in *{count} actions*.",
    holes=HOLES_TO_WIN,
)
