"""What a sheet says besides its cards: how to make them, and enough rules to play."""

NEEDS = (
    "Two players, a pencil, scissors{glue}, and a pen to push through the card, over "
    "cardboard. Few hole punches reach far enough."
)
FOLDING_STEPS = (
    "*Fold* on the dotted line, print outward. Hold it to the light to see the crosshairs.",
    "*Glue* the two halves together all over. Line up the crosshairs, not the edges.",
    "*Cut* {first}each card along its outline. The fold stays as its lower edge.",
)
STRIP_CUT = "the dashed line first, and keep this strip: the rules are on its back. Then cut out "
DUPLEX_STEPS = (
    "*Print* on both sides of card stock, flipped on the long edge.",
    "*Check* on plain paper, against the light, that the pillars meet. If not, run "
    "*pnp calibrate*.",
    "*Cut* from the front, along the outlines.",
)
FIRST_GAMES = (
    "*First games:* a new Minotaur usually loses, so we suggest giving him 4 actions a turn."
)
VARIANT = (
    "*Our variant:* on these cards the Minotaur has {minotaur} a turn, and Daedalus {daedalus}."
)
RUBBLE = "Rubble can never be reached."
GOAL = "The goal"
RULES = {
    GOAL: (
        "Each circle is a pillar. *The Minotaur wins* by punching 5 holes on one line: a row, a "
        "full diagonal, or any 5 of a column’s 7.",
        "*Daedalus wins* once no line can be finished, even unopposed.",
    ),
    "The Minotaur": (
        "Go first, from the horns on the front, with up to *{minotaur}* a turn:",
        "*Step* (1 action) to the next pillar, never diagonally or through a wall.",
        "*Punch* (1 action) a hole where you stand, unless it is filled on this face.",
        "*Flip* (free) on any hole: turn the card like a page, and go on from that hole.",
    ),
    "Daedalus": (
        "Take up to *{daedalus}* a turn. Each *fills in* (or crosses) a pillar on the face that is "
        "up: never a hole, nor the pillar under the Minotaur.",
        "A filled pillar can still be walked over, or punched from the other face.",
        "You also win if the Minotaur concedes, or if you both pass in a row.",
    ),
    "At the table": (
        "{tints} show the other face’s rooms, and block nothing. {rubble}",
        "*Trace* the path outside the circles, and number the end of each turn.",
        "*A match:* play a maze twice, and swap roles. The quicker Minotaur takes it. *Par* is the "
        "turns that a perfect one needs.",
    ),
}
