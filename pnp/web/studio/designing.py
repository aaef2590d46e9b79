"""The Design screen: a card as it is painted, and the solver's verdict on it."""

from functools import lru_cache

from pnp.jobs.card_options import layout_file
from pnp.jobs.kinds import Number
from pnp.minocard.card import COLUMNS, ROWS, Card
from pnp.minocard.layouts import built_in_names
from pnp.minocard.report.words import findings, why_unwinnable
from pnp.minocard.rules import Variant
from pnp.minocard.solver.questions import Solver
from pnp.web.studio.drawn import drawing_of, game_request
from pnp.web.studio.faces import card_art
from pnp.web.studio.message import Answer, Message, attachment

BLANK = Card(("A" * COLUMNS,) * ROWS, ("A" * COLUMNS,) * ROWS)


def sketch(message: Message) -> Answer:
    card = game_request(message).game(print).card
    return {
        "drawing": drawing_of(card, message.options.get("layout", [None])[-1]),
        "blank": drawing_of(BLANK),
        "art": card_art(card, to_paint=True),
        "layouts": built_in_names(),
        "file": attachment(layout_file(card)),
    }


def judge(message: Message) -> Answer:
    """The verdict to so many turns. The page asks again, one turn deeper, until it is final."""
    request = game_request(message)
    game, depth = request.game(print), Number(1, 12)
    turns = min(depth.check(depth.parse(message.detail("turns"))), request.max_turns)
    verdict = _solver(game.card, game.variant).verdict(turns)
    if not verdict.winnable:
        return {"findings": [["Cannot be won", str(why_unwinnable(game.card))]], "isFinal": True}
    return {
        "findings": [list(map(str, each)) for each in findings(verdict)],
        "isFinal": bool(verdict.par) or turns == request.max_turns,
    }


@lru_cache(maxsize=1)
def _solver(card: Card, variant: Variant) -> Solver:
    return Solver(card, variant)
