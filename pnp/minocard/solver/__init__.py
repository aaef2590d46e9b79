"""The search that proves things of a card. `questions` is its door; see docs/solver.md."""
