"""All that is drawn: maps, boards, pawns and the rulebook."""
