"""The game's name, and whose it is."""

SHORT_TITLE, SUBTITLE = "Shoot the Moon", "or, Die in the Labyrinth"
TITLE = f"{SHORT_TITLE} {SUBTITLE}"
DESIGNER = "Adam Bell"
