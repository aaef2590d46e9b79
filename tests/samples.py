"""A sample command for each kind of page, and the papers and languages to test them in."""

SHEETS = {
    "cards": "minocard --layout theseus --copies 3",
    "cards-large": "minocard --layout classic --copies 2 --size large",
    "cards-duplex": "minocard --layout classic --copies 5 --duplex",
    "flat": "minocard --layout classic --flat",
    "flat-builder": "minocard --layout CJDFFFJK --flat --copies 1 --builder --minotaur-actions 4",
    "flat-large": "minocard --layout classic --flat --size large --copies 1",
    "class-pack": "minocard --layout classic --layout theseus --copies 3 --size large",
    "answers": "minocard --layout theseus --layout C249EFMA --minotaur-actions 4 --answers",
    "cards-builder": "minocard --layout CJDFFFJK --copies 3 --builder --answers",
    "solution-builder": "solve classic --builder --output solved",
    "solution": "solve classic --output solved",
    "map": "moon --layout W369EVCA",
    "board": "moon --layout W369EVCA --board",
    "board-tiled": "moon --layout HCHC6HNV --board --tiles 2x2",
    "map-for-two": "moon --layout W369EVCA --players 2",
    "board-for-one": "moon --layout W369EVCA --board --players 1",
    "board-for-five": "moon --layout W369EVCA --board --players 5",
    "calibration": "calibrate",
    "worksheet": "puzzles --seed friday --count 7 --level 1 --worksheet",
}
BOOKS = {
    "minocard-rules": "rules minocard",
    "moon-rules": "rules moon",
    "booklet": "rules minocard --booklet",
    "puzzles": "puzzles --seed friday --count 8 --level 2",
    "puzzle-booklet": "puzzles --seed friday --count 4 --booklet",
    "box-minocard": "box minocard --layout classic --layout theseus --edition Ü",
    "box-moon": "box moon --layout W369EVCA --players 2",
    "kit-short": "kit --short --seed friday",
    "kit": "kit --seed friday --shape winding",
}
EVERYTHING = SHEETS | BOOKS

PAPERS_MM = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a3": (297, 420),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}

# The shipped languages besides English, each with what it calls itself.
TRANSLATIONS = {"de": "Deutsch", "es": "Español", "fr": "Français", "pt": "Português (Brasil)"}
