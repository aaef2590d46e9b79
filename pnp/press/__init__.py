"""Everything about printing that is not about a game: paper, type, sheets and file formats."""
