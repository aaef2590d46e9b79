"""What the Play screen says under the card: a lesson for a first game, and else a reminder."""

from pnp.minocard.game import Game, Role, Status
from pnp.minocard.report.moves import line_name
from pnp.minocard.rules import FLIP, can_punch, open_lines

STEP = (
    "You are the Minotaur, the ring with horns. Punch 5 holes on one row, column or diagonal to "
    "win. First, tap D4 to step there. Bold walls block you."
)
PUNCH = "A step costs one action, and so does a punch. Press Punch to knock out this pillar."
FLIP_IT = "A hole leads to the other face, and going through is free. Press Flip."
ONWARD = "This face has other walls. The tints show the rooms of the face below. Step on: try E4."
THE_TRICK = (
    "Here is the trick. Daedalus can mark only the face that you leave up. Flip until the face "
    "that you do not need is up, then press End turn."
)
CROSSED = (
    "Daedalus has reinforced the crossed pillars. You can walk over them, but punch them only from "
    "the other face. Try to end this turn on a hole."
)
LATER = (
    "Daedalus can reinforce only the face that you leave up, and on a hole you choose that face. "
    "Press Hint whenever you like.",
    "A column has 7 spaces, and any 5 of them will do, gaps and all. You lose only when no line "
    "can be finished.",
)
REMINDERS = {
    Role.MINOTAUR: "Tap a lit space to step. "
    "You need 5 holes on one line, and have {most} on {line}.",
    Role.DAEDALUS: "Tap pillars on this face to reinforce them. "
    "You win once no line can be finished: he has {most} of 5 holes on {line}.",
}
FIRST_MOVES = "Tap a lit space to step, or punch where you stand. You need 5 holes on one line."
CHOOSE_A_FACE = "Flip if you like, to choose the face that Daedalus gets. Then end the turn."
ENDINGS = {
    Status.WON: "Five holes lie on one line.",
    Status.TRAPPED: "Any dots show what he could still punch. No line would have five holes.",
}


def prompt(game: Game, is_lesson: bool) -> str:
    if not game.to_move:
        return ENDINGS.get(game.status, "")
    if is_lesson and game.to_move is Role.MINOTAUR:
        return _lesson(game)
    is_spent = game.to_move is Role.MINOTAUR and not game.actions_left
    return CHOOSE_A_FACE if is_spent else _reminder(game, game.to_move)


def _lesson(game: Game) -> str:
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
    lessons = dict(enumerate([CROSSED, *LATER], 2))
    return lessons.get(game.turn_number) or _reminder(game, Role.MINOTAUR)


def _reminder(game: Game, role: Role) -> str:
    holes = game.position.holes
    if role is Role.MINOTAUR and not holes:
        return FIRST_MOVES
    fullest = max(open_lines(game.position), key=lambda line: len(line & holes))
    return REMINDERS[role].format(most=len(fullest & holes), line=line_name(fullest))
