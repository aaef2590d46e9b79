"""The first screen's pictures: each game's emblem, as on the cover of its rulebook."""

from pnp.minocard.art import book as minocard_book
from pnp.moon.art import book as moon_book
from pnp.press.drawing import art
from pnp.press.ink import Ink
from pnp.press.pages import Page
from pnp.press.paper import Size
from pnp.web.studio.question import Answer, Question, picture

FRAME = Size(124, 100)


def home(question: Question) -> Answer:
    pictures = {}
    for book in (minocard_book.RULEBOOK, moon_book.RULEBOOK):
        emblem = book.figures["emblem"](FRAME.width, Ink.COLOR, question.language)
        centered = art.group(emblem.art, at=(0, (FRAME.height - emblem.height) / 2))
        pictures[book.name] = picture(Page(FRAME, centered), is_clear=True)
    return pictures
