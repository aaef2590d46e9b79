"""Everything of the Minocard that is drawn: cards, sheets, diagrams and the rulebook."""
