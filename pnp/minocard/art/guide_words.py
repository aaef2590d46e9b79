"""What a sheet says besides its cards: how to make them, and enough rules to play."""

NEEDS = (
    "Two players, a pencil, scissors{glue}, and a pen to push through the card, over "
    "cardboard. A hole punch needs a 2 in reach."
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
RULES = {
    "The goal": (
        "*The Minotaur wins* the moment 5 holes lie on one line: a row, a full diagonal, or any 5 "
        "of a column’s 7 spaces.",
        "*Daedalus wins* once no line could be finished even if he never moved again, or if the "
        "Minotaur concedes, or both pass in a row.",
    ),
    "The Minotaur": (
        "You go first, from START on the front, with up to *3 actions* a turn:",
        "*Step* to the next space, never diagonally or through a bold wall.",
        "*Punch* out the pillar where you stand, unless it is filled in on this face.",
        "*Flip* for free whenever you stand on a hole: turn the card like a page, and go on from "
        "that hole.",
    ),
    "Daedalus": (
        "Up to *2 actions* a turn. Each *fills in* a pillar on the face that the Minotaur left "
        "up: never a hole, nor the pillar where he stands.",
        "The Minotaur may walk over a filled pillar, or punch it from the other face.",
        "{tints} show the other face’s rooms. Anyone may look at that face.",
    ),
    "At the table": (
        "*Trace* the Minotaur’s path in pencil, outside the circles. Write each turn’s number "
        "where it ends.",
        "*A match:* two games on one maze, with roles swapped. The quicker Minotaur, in turns, "
        "takes it. *Par* is the fewest turns in which he can force a win.",
    ),
}
