"""The solver's answers, as words for people and as JSON for programs."""
