"""The game's name, and whose it is."""

TITLE = "Shoot the Moon or, Die in the Labyrinth"
DESIGNER = "Adam Bell"
