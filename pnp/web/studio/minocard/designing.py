"""The Design screen: a card as it is painted, and the solver's verdict on it."""

from functools import lru_cache

from pnp.common.words import Words
from pnp.jobs.card_options import card_of, layout_file
from pnp.jobs.hint import HintRequest
from pnp.minocard.card import Card
from pnp.minocard.report.words import Finding, findings, why_unwinnable
from pnp.minocard.rules import Variant
from pnp.minocard.solver.solver import Solver
from pnp.web.studio.minocard.faces import card_art
from pnp.web.studio.minocard.links import drawing_of, game_request
from pnp.web.studio.question import Answer, Question, attachment


def sketch(question: Question) -> Answer:
    """The card of a link as the Design screen shows it: its letters, pictures and layout file."""
    card = card_of(game_request(question).layout)
    return {
        "drawing": drawing_of(card),
        "art": card_art(card, question.language, to_paint=True),
        "file": attachment(layout_file(card)),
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


@lru_cache(maxsize=1)
def _solver(card: Card, variant: Variant) -> Solver:
    return Solver(card, variant)
