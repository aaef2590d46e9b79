"""Print-and-play sheets for two small games."""
