"""The solver's answers, for people and for programs."""
