"""The parts of a boxed game: sheets of pieces, cards of rules, a holder and a box."""
