"""The rules in brief, for a page of puzzles that stands alone."""

from pnp.common.words import Wording, Words

MOVES = (
    Words("*Step* (1 action) up, down, left or right, but not through a wall."),
    Words(
        "*Punch* (1 action) a hole where you stand, unless the pillar is crossed on this face. "
        "A hole is on both faces."
    ),
    Words("*Flip* (free) on a hole: go on from the same space in the other picture."),
)
FACES = Words(
    "The two pictures are the *front* and the *back* of one maze, seen as if it were glass. "
    "So C4 is the same pillar in both."
)
WALKING = Words("You can step onto holes and crossed pillars.")
FIRST_TURN = Words("An example: step to D4, punch it, flip, and step to E4. That is three actions.")

_PENCIL = Words("Draw your path, shade each hole in both pictures, and tick a box for each action.")
GOALS: dict[str, tuple[Wording, ...]] = {
    "collapse": (
        Words(
            "You are the Minotaur. Bring the roof down! Make *five holes on one line*: a row, a "
            "diagonal from A to E, or any five spaces of one column."
        ),
        Words("Walls do not break a line. You may need other holes too, to flip through."),
        _PENCIL,
    ),
    "escape": (
        Words("You are the Minotaur. Step onto *every key*, and then onto *the exit*."),
        Words(
            "You have the strength for *six actions*, at the start and after each meal. By the "
            "sixth, step onto a new meal or get out. Spare strength is lost."
        ),
        Words("A space with a thing or a dot cannot be punched."),
        _PENCIL,
    ),
    "attack": (
        Words(
            "You are the Minotaur, and win with *five holes on one line*: a row, a diagonal from "
            "A to E, or any five spaces of one column."
        ),
        Words(
            "A turn is up to *3 actions*, and any flips. Then Daedalus crosses *two pillars* on "
            "the face where you stopped, but never a hole or the pillar under you."
        ),
        Words("Write down the turn to play now, so that you win in time whatever he does."),
    ),
    "defend": (
        Words(
            "You are Daedalus. Stop the Minotaur from making *five holes on one line*: a row, a "
            "diagonal from A to E, or any five spaces of one column."
        ),
        Words(
            "His turn is up to *3 actions*, and any flips. Then you reinforce (cross) *two "
            "pillars* on the face where he stopped, but never a hole or the pillar under him."
        ),
        Words("He has just moved. Write down the two pillars that stop him."),
    ),
}
