"""A pseudo-language for tests: English with every vowel accented, and 40% longer.

It is made from the catalog, so whatever skips the catalog keeps its plain vowels.
"""

import re
from itertools import cycle
from math import ceil

from babel.messages.catalog import Catalog

from scripts import words

CODE = "zxx"  # The code for text in no language.
LONGER = 0.4
ACCENTS = str.maketrans("aeiouyAEIOUY", "áéíöüýÁÉÍÖÜÝ")
# Blanks, a book's addresses, marks and names, and the letters that name a space or a card.
KEPT = re.compile(
    r"(\{.*?\}|\]\(.*?\)|<!--.*?-->|\b[A-E]\d\b|\b[AKQJ][♠♥♦♣]"
    r"|^# The Minocard|^# Shoot the Moon|Jorge Zhang|Adam Bell|@mle)"
)
VOWEL = re.compile("[aeiouyAEIOUY]")
# The titles, credits, names and commands, which are the same in every language.
UNTRANSLATED = """The Minocard Shoot the Moon or Die in Labyrinth Jorge Zhang mle Adam Bell Classic
Theseus Ariadne Icarus Phaedra minocard puzzles duplex offset seed count level booklet paper ink
mono letter language friday thickness"""


def translated(text):
    """The English text in the pseudo-language. Blanks, addresses and names are kept as they are."""
    pieces = KEPT.split(text)
    own = pieces[::2]
    vowels = [(i, found.start()) for i, piece in enumerate(own) for found in VOWEL.finditer(piece)]
    letters = [list(piece) for piece in own]
    wanted = ceil(LONGER * sum(map(len, own))) if vowels else 0
    # The odd ones first, so that the growth is spread over the whole text.
    for _, (piece, at) in zip(range(wanted), cycle(vowels[::2] + vowels[1::2]), strict=False):
        letters[piece][at] += own[piece][at]
    pieces[::2] = ("".join(piece).translate(ACCENTS) for piece in letters)
    return "".join(pieces)


def write(languages):
    """Write the pseudo-language's folder, with its catalog and books, inside `languages`."""
    (folder := languages / CODE).mkdir()
    catalog = Catalog("en", fuzzy=False, creation_date=words.BEGUN, revision_date=words.BEGUN)
    for message in filter(lambda message: message.id, words.read(words.TEMPLATE)):
        forms = tuple(map(translated, message.id)) if message.pluralizable else None
        string = forms or translated(message.id)
        catalog.add(message.id, string, message.locations, context=message.context)
    (folder / "words.po").write_bytes(words.po_bytes(catalog))
    for name, data in words.compiled(words.read(folder / "words.po")).items():
        (folder / name).write_bytes(data)
    for book in (words.LANGUAGES / "en").glob("*.md"):
        english = book.read_text("utf-8")
        text = "\n".join(map(translated, english.split("\n")))
        (folder / book.name).write_text(words.with_fingerprints(text, english), "utf-8")


def plain_english(text):
    """The words of a pseudo-language text that missed translation, except IDs and known names."""
    found = re.findall(r"\b[A-Za-z]{2,}\b", text)
    is_id = re.compile("[CHW][ACDEFHJKMNPRTVWXY]{7}").fullmatch
    return {w for w in found if VOWEL.search(w) and w not in UNTRANSLATED.split() and not is_id(w)}
