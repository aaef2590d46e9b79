"""All that is drawn: cards, sheets, diagrams and the rulebook."""
