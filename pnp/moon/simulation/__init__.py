"""Games between bots, and what they tell of a labyrinth."""
