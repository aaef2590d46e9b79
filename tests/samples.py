"""A command for each kind of page."""

SHEETS = {
    "cards": "minocard --layout theseus --copies 3",
    "cards-large": "minocard --layout classic --copies 2 --size large",
    "cards-duplex": "minocard --layout classic --copies 5 --duplex",
    "solution": "solve classic --output solved",
    "map": "moon --layout W369EVCA",
    "board": "moon --layout W369EVCA --board",
    "board-tiled": "moon --layout HCHC6HNV --board --tiles 2x2",
    "calibration": "calibrate",
}
BOOKS = {
    "minocard-rules": "rules minocard",
    "moon-rules": "rules moon",
    "booklet": "rules minocard --booklet",
    "kit": "kit --seed friday",
}
EVERYTHING = SHEETS | BOOKS

PAPERS_MM = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a3": (297, 420),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}
