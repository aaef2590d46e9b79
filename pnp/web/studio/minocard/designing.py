"""The Design screen: a card as it is painted, and the solver's verdict on it."""

from functools import lru_cache

from pnp.common.errors import PnpError
from pnp.common.words import Wording, Words
from pnp.jobs.card_options import card_of, layout_file
from pnp.jobs.hint import HintRequest
from pnp.local.system_fonts import installed_fonts
from pnp.minocard.card import SPACES, Card, Face, Room, neighbors
from pnp.minocard.report.words import Finding, findings, why_unwinnable
from pnp.minocard.rules import Variant
from pnp.minocard.solver.solver import Solver
from pnp.press.type import fonts
from pnp.press.type.extra_fonts import installed_fonts_for
from pnp.press.type.lettering import Style, measure
from pnp.web.studio.minocard.faces import card_art
from pnp.web.studio.minocard.links import drawing_of, game_request
from pnp.web.studio.question import Answer, Question, attachment

# The letter that each of the page's brushes paints.
BRUSHES = "ABCDEFGHIJ"


def sketch(question: Question) -> Answer:
    """The card of a link as the Design screen shows it: its letters, pictures and layout file."""
    request = game_request(question)
    card = card_of(request.layout)
    return {
        "drawing": drawing_of(card) | {str(face): _painted(card.rooms(face)) for face in Face},
        "art": card_art(card, question.language, to_paint=True),
        "file": attachment(layout_file(card)),
        "isWinnable": Solver(card, request.variant).winnable,
        "faults": {"name": _why_unprintable(card.name), "credit": _why_unprintable(card.credit)},
    }


def judge(question: Question) -> Answer:
    """The solver's findings for a card, searching as many turns as the page asks for.

    The page asks again, one turn deeper, until the answer says that it is final.
    """
    request, depth = game_request(question), HintRequest.options()["max_turns"].kind
    card = card_of(request.layout)
    turns = min(depth.check(depth.parse(question.detail("turns"))), request.max_turns)
    verdict = _solver(card, request.variant).verdict(turns)
    if not verdict.winnable:
        lost = Finding(Words("Cannot be won"), why_unwinnable(card))
        return {"findings": [lost], "headline": lost.answer, "isFinal": True}
    _, par, _ = found = findings(verdict)
    is_final = bool(verdict.par) or turns == request.max_turns
    return {"findings": found, "headline": par.answer, "isFinal": is_final}


def _painted(rooms: list[Room]) -> str:
    """A face's 35 letters, all of them brushes. If it has more rooms than that, some share one."""
    brushes = dict(zip(rooms, _brushes_for(rooms), strict=True))
    return "".join(brushes[room] for space in SPACES for room in rooms if space in room)


def _brushes_for(rooms: list[Room], chosen: str = "") -> str:
    """A brush for each room, beginning with those chosen, so that rooms that touch differ.

    It is empty if the chosen ones allow no such choice. With none chosen, there always is one,
    since four colors are enough for any map.
    """
    if len(chosen) == len(rooms):
        return chosen
    beside = {other for space in rooms[len(chosen)] for other in neighbors(space)}
    taken = {brush for room, brush in zip(rooms, chosen, strict=False) if room & beside}
    for brush in sorted(BRUSHES, key=chosen.count):
        if brush not in taken and (found := _brushes_for(rooms, chosen + brush)):
            return found
    return ""


def _why_unprintable(text: str) -> Wording | None:
    """The error that printing this text would give, as for a character that no font has."""
    try:
        found = installed_fonts_for(text, installed_fonts)
        measure(text, Style(fonts.TEXT, 10).with_fonts(tuple(found)))
    except PnpError as error:
        return error.words
    return None


@lru_cache(maxsize=1)
def _solver(card: Card, variant: Variant) -> Solver:
    return Solver(card, variant)
