"""The table: one person plays Shoot the Moon against the computer."""
