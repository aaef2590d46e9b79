"""The moves that the rules in pictures show. The referee plays each, and says if it is allowed."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

from pnp.common.errors import PnpError
from pnp.common.words import Wording
from pnp.minocard import rule_words
from pnp.minocard.card import BLANK, GAP_NAMED, SPACE_NAMED, SPACES, Card, Face, Space
from pnp.minocard.game import STILL_OPEN, Game, Role, new_game, owner
from pnp.minocard.notation import VERBS, read_moves
from pnp.minocard.rule_words import Captions
from pnp.minocard.rules import Action, Variant

FRONT, BOTH = (Face.FRONT,), tuple(Face)

# A picture shows only a few spaces, so its maze needs only the walls that it teaches.
_WITH_A_WALL = Card(("AAABB",) * 7, BLANK.back)
_WITH_A_CELL = Card(("AAAAA",) * 3 + ("ABBBA",) + ("AAAAA",) * 3, BLANK.back)
_DEAD_END = ("AAAAB",) * 3 + ("ABBBB",) + ("AAAAB",) * 3
_WITH_A_DEAD_END = Card(_DEAD_END, _DEAD_END, SPACE_NAMED["B4"])

_WINS = {
    rule_words.A_ROW: (
        "step B4, step A4, punch A4, step B4, punch B4, step C4, punch C4, step D4, punch D4, "
        "step E4, punch E4"
    ),
    rule_words.A_DIAGONAL: (
        "step B4, step A4, step A3, step A2, punch A2, step B2, step B3, punch B3, step C3, "
        "step C4, punch C4, step D4, step D5, punch D5, step E5, step E6, punch E6"
    ),
    rule_words.PART_OF_A_COLUMN: (
        "step C3, step C2, step C1, punch C1, step C2, punch C2, step C3, step C4, punch C4, "
        "step C5, punch C5, step C6, step C7, punch C7"
    ),
}
# A turn is shown as the first few of these. Each list has one more than any variant allows.
_LONG_TURN = ["step B4", "punch B4", "step C4", "step D4", "punch D4", "step E4"]
_CROSSES = ["reinforce D4", "reinforce D5", "reinforce C5", "reinforce E4", "reinforce E5"]
_WALLS = ["wall C5-D5", "wall D4-E4", "wall E4-E5", "wall D4-D5", "wall D5-E5"]


@dataclass(frozen=True)
class Scene:
    """A move that is tried in a game, or with no move, a game that is over.

    `lead_up` and `move` are lists of actions, such as "step D4, punch D4". Turns are ended
    wherever the variant needs it, so that the move always begins a turn.
    """

    variant: Variant
    caption: Wording
    lead_up: str
    move: str
    # The spaces at the picture's top left and bottom right, such as "C4 D5".
    corners: str
    faces: tuple[Face, ...] = FRONT
    card: Card = BLANK
    # The face that Daedalus tries to mark, if it is not the one where the Minotaur is.
    wrong_face: Face | None = None

    @property
    def spaces(self) -> list[Space]:
        first, last = (SPACE_NAMED[name] for name in self.corners.split())
        return [s for s in SPACES if first <= s <= last and first.column <= s.column <= last.column]

    @cached_property
    def actions(self) -> list[Action]:
        return _actions(self.move)

    @cached_property
    def before(self) -> Game:
        """The game as it stands before the move."""
        game = new_game(self.card, self.variant)
        for action in _actions(self.lead_up):
            game = _ready_for(action, game, action.cost).act(action)
        if not self.actions:
            return game
        return _ready_for(self.actions[0], game, self.allowance)

    @property
    def role(self) -> Role:
        """Who makes the move, or who has won if there is none."""
        role = owner(self.actions[0]) if self.actions else self.before.winner
        assert role
        return role

    @property
    def allowance(self) -> int:
        """How many actions the player who makes the move has in a turn."""
        is_minotaur = self.role is Role.MINOTAUR
        return self.variant.minotaur_actions if is_minotaur else self.variant.daedalus_actions

    def played(self) -> Game:
        """The game after the move. If the move is not allowed, the referee's error says why."""
        where = "" if self.wrong_face is None else f" on the {self.wrong_face}"
        return read_moves(self.before, self.move + where + STILL_OPEN)

    @cached_property
    def objection(self) -> Wording | None:
        """The referee's reason for refusing the move, or None if it is allowed."""
        try:
            self.played()
        except PnpError as error:
            return error.words
        return None

    @property
    def is_allowed(self) -> bool:
        return self.objection is None


# The scenes that stand side by side in a panel.
Row = list[Scene]


def _actions(text: str) -> list[Action]:
    moves = (move.partition(" ") for move in text.split(", ") if move)
    return [Action(VERBS[verb], SPACE_NAMED.get(at), GAP_NAMED.get(at)) for verb, _, at in moves]


def _ready_for(action: Action, game: Game, actions_needed: int) -> Game:
    """The game with turns ended until this action's player is to move, with so many left."""
    while game.to_move and (
        game.to_move is not owner(action) or game.actions_left < actions_needed
    ):
        game = game.end_turn()
    return game


def wins(variant: Variant) -> Row:
    """A win on each kind of line. Each is played while Daedalus only passes."""
    return [Scene(variant, caption, moves, "", "A1 E7") for caption, moves in _WINS.items()]


def trap(variant: Variant) -> Scene | None:
    """A game in which the Minotaur is trapped, or None if Daedalus has no actions."""
    if not variant.daedalus_actions:
        return None
    scene = partial(Scene, variant, Captions.trapped)
    if variant.builder:
        moves = "wall C4-D4, punch B4, flip, wall C4-D4"
        return scene(moves, "", "B4 D4", BOTH, _WITH_A_DEAD_END)
    moves = "reinforce B4, reinforce D4, step B4, reinforce C4"
    return scene(moves, "", "A4 E4", card=_WITH_A_CELL)


def minotaur_rows(variant: Variant, is_flat: bool) -> list[Row]:
    """The Minotaur's scenes: a row each for stepping, punching, flipping and a whole turn."""
    scene, most = partial(Scene, variant), variant.minotaur_actions

    def turn(caption: Wording, count: int) -> Scene:
        moves = _LONG_TURN[:count]
        card = Card(BLANK.front, BLANK.back, SPACE_NAMED["A4"])
        return scene(caption, "", ", ".join(moves), f"A4 {moves[-1][-2:]}", card=card)

    # A card's back is mirrored, so this hole lies next to its twin.
    around_the_hole = "C4 D5" if is_flat else "B4 C5"
    punch = Captions.shade if is_flat else Captions.punch
    return [
        [
            scene(Captions.step, "", "step D4", "C4 D5"),
            scene(Captions.no_wall, "", "step D4", "C4 D5", card=_WITH_A_WALL),
            scene(Captions.no_diagonal, "", "step D5", "C4 D5"),
        ],
        [
            scene(punch, "", "punch C4", "C4 C4", BOTH),
            scene(Captions.not_from_afar, "", "punch D4", "C4 D4"),
        ],
        [
            scene(Captions.flip, "punch C4", "flip", around_the_hole, BOTH),
            scene(Captions.no_hole, "", "flip", around_the_hole, BOTH),
        ],
        [
            turn(Captions.actions.filled(count=most), most),
            turn(Captions.too_many.filled(number=most + 1), most + 1),
        ],
    ]


def daedalus_rows(variant: Variant) -> list[Row]:
    """Daedalus's scenes: a row each for his turn, for its limits, and for what a mark does."""
    scene, most = partial(Scene, variant), variant.daedalus_actions
    if not most:
        return []
    marks = _WALLS if variant.builder else _CROSSES

    def turn(caption: Wording, count: int, lead_up: str, faces: tuple[Face, ...]) -> Scene:
        move = ", ".join(marks[:count])
        return scene(caption, lead_up, move, "C4 E5" if "E" in move else "C4 D5", faces)

    # He comes to the back through a hole that lies outside the picture.
    to_the_back = "step C3, punch C3, flip, step C4"
    caption = Captions.walls if variant.builder else Captions.crosses
    first_row = [
        turn(caption.filled(count=most), most, to_the_back, BOTH),
        scene(Captions.not_there, to_the_back, marks[0], "C4 D5", BOTH, wrong_face=Face.FRONT),
    ]
    too_many = turn(Captions.too_many.filled(number=most + 1), most + 1, "", FRONT)
    if variant.builder:
        wall = "step B4, wall C4-D4, step C4"
        behind = "step B4, punch B4, wall C4-D4, flip, step C4"
        return [
            first_row,
            [
                too_many,
                scene(Captions.not_beside_him, "", "wall C4-D4", "C4 D5"),
                scene(Captions.by_a_hole, "step D4, punch D4, step C4", "wall D4-D5", "C4 D5"),
            ],
            [
                scene(Captions.no_wall, wall, "step D4", "C4 D4"),
                scene(Captions.open_behind, behind, "step D4", "C4 D4", BOTH),
            ],
        ]
    behind = "punch C4, reinforce D4, flip, step D4"
    return [
        first_row,
        [
            too_many,
            scene(Captions.not_a_hole, "punch C4, step B4", "reinforce C4", "C4 C4"),
            scene(Captions.not_under_him, "", "reinforce C4", "C4 C4"),
        ],
        [
            scene(Captions.walk_over, "reinforce D4", "step D4", "C4 D4"),
            scene(Captions.no_punch, "reinforce D4, step D4", "punch D4", "D4 D4"),
            scene(Captions.from_behind, behind, "punch D4", "D4 D4", BOTH),
        ],
    ]


def in_one_row(variant: Variant) -> Row:
    """The scenes that matter most on a card, each cut down to one row of spaces."""
    (step, wall, _), (punch, _), (flip, no_hole), _ = minotaur_rows(variant, is_flat=False)
    steps = (replace(scene, corners="C4 D4") for scene in (step, wall))
    row = [*steps, punch, *(replace(scene, corners="B4 C4") for scene in (flip, no_hole))]
    if not variant.daedalus_actions:
        return row
    _, (_, *limits), effects = daedalus_rows(variant)
    if variant.builder:
        wall_drawn = Scene(variant, Captions.walls.filled(count=1), "", "wall D4-E4", "C4 E4")
        return [*row, wall_drawn, replace(limits[0], corners="C4 D4"), *effects]
    cross = Scene(variant, Captions.crosses.filled(count=1), "", _CROSSES[0], "C4 D4")
    return [*row, cross, *limits, *effects[:2]]
