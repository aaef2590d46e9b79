"""What the Play screen says under the card: a lesson for a first game, and else a reminder."""

from pnp.common.words import Wording, Words
from pnp.minocard.game import Game, Role, Status
from pnp.minocard.report.moves import line_name
from pnp.minocard.rules import FLIP, can_punch, open_lines
from pnp.web.studio.minocard.screen_game import BUTTON_NAMES

# The link to the game that the lesson is written for.
FIRST_GAME = {"layout": "classic", "role": Role.MINOTAUR, "level": "beginner", "lesson": "1"}
STEP = Words(
    "You are the Minotaur, the ring with horns. Punch 5 holes on one row, column or diagonal to "
    "win. First, tap D4 to step there. Bold walls block you."
)
PUNCH = Words(
    "A step costs one action, and so does a punch. Press {button} to knock out this pillar.",
    button=BUTTON_NAMES["punch"],
)
FLIP_IT = Words(
    "A hole leads to the other face, and going through is free. Press {button}.",
    button=BUTTON_NAMES["flip"],
)
ONWARD = Words(
    "This face has other walls. The tints show the rooms of the face below. Step on: try E4."
)
THE_TRICK = Words(
    "Here is the trick. Daedalus can mark only the face that you leave up. Flip until the face "
    "that you do not need is up, then press {button}.",
    button=BUTTON_NAMES["end"],
)
# By the number of the turn.
LATER = {
    2: Words(
        "Daedalus has reinforced the crossed pillars. You can walk over them, but punch them only "
        "from the other face. Try to end this turn on a hole."
    ),
    3: Words(
        "Daedalus marks only the face that is up, and never a hole or the pillar under you. On a "
        "hole, you choose that face. Press {button} whenever you like.",
        button=BUTTON_NAMES["hint"],
    ),
    4: Words(
        "Any 5 of a column’s 7 spaces will do, gaps and all. You lose when no line can be "
        "finished, or if you take no action and Daedalus passes too."
    ),
}
REMINDERS = {
    Role.MINOTAUR: Words(
        "Tap a lit space to step. You need 5 holes on one line. Your best has {holes}: {line}."
    ),
    Role.DAEDALUS: Words(
        "Tap pillars on this face to reinforce them: any but a hole, or the one under the "
        "Minotaur. You win once no line can get 5 holes. His best has {holes}: {line}."
    ),
}
BUILDING = Words(
    "Tap between two spaces to draw a wall, but not beside the Minotaur. You win once no line can "
    "get 5 holes. His best has {holes}: {line}."
)
FIRST_MOVES = Words(
    "Tap a lit space to step, or punch where you stand. You need 5 holes on one line."
)
CHOOSE_A_FACE = Words("Flip if you like, to choose the face that Daedalus gets. Then end the turn.")
ENDINGS = {
    Status.WON: Words("Five holes lie on one line."),
    Status.TRAPPED: Words(
        "Any dots show what he could still punch. No line would have five holes."
    ),
}


def prompt(game: Game, is_lesson: bool) -> Wording | None:
    if not game.to_move:
        return ENDINGS.get(game.status)
    if is_lesson and game.to_move is Role.MINOTAUR:
        return _lesson(game)
    is_spent = game.to_move is Role.MINOTAUR and not game.actions_left
    return CHOOSE_A_FACE if is_spent else _reminder(game, game.to_move)


def _lesson(game: Game) -> Wording:
    actions = [action for turn in (*game.turns, game.open_turn) for action in turn]
    position = game.position
    if not actions:
        return STEP
    if not game.actions_left:
        return THE_TRICK
    if not position.holes and can_punch(position):
        return PUNCH
    if FLIP not in actions and position.space in position.holes:
        return FLIP_IT
    if game.turn_number == 1:
        return ONWARD if str(position.space) == "D4" and position.face else FIRST_MOVES
    return LATER.get(game.turn_number) or _reminder(game, Role.MINOTAUR)


def _reminder(game: Game, role: Role) -> Wording:
    holes = game.position.holes
    if role is Role.MINOTAUR and not holes:
        return FIRST_MOVES
    fullest = max(open_lines(game.position), key=lambda line: len(line & holes))
    words = BUILDING if role is Role.DAEDALUS and game.variant.builder else REMINDERS[role]
    return words.filled(holes=len(fullest & holes), line=line_name(fullest))
