"""A verdict in words and as JSON."""

from collections.abc import Iterable, Iterator, Sequence

from pnp.common.files import fingerprinted
from pnp.common.words import counted, listed
from pnp.minocard.candidates import card_id
from pnp.minocard.card import COLUMNS, ROWS, Card, Face, Space
from pnp.minocard.rules import HOLES_TO_WIN, LINES, Action, Turn, opening, possible_holes
from pnp.minocard.solver import Solution, Verdict


def card_json(verdict: Verdict) -> dict[str, object]:
    card = verdict.card
    return {
        "id": card_id(card),
        "front": card.front,
        "back": card.back,
        "start": str(card.start),
        "winnable": verdict.winnable,
        "fewest_actions": verdict.fewest_actions,
        "par": verdict.par,
        "max_turns": verdict.max_turns,
        "scripted": verdict.scripted,
    }


def solution_json(solution: Solution) -> dict[str, object]:
    variant = solution.verdict.variant
    return card_json(solution.verdict) | {
        "minotaur_actions": variant.minotaur_actions,
        "daedalus_actions": variant.daedalus_actions,
        "route": solution.route and _names(solution.route),
        "forced_win": solution.forced_win
        and [{"minotaur": _names(m), "daedalus": _names(d)} for m, d in solution.forced_win],
        "script": solution.script and [_names(actions) for actions in solution.script],
    }


def card_title(card: Card) -> str:
    return ", ".join(filter(None, [card.name, card_id(card)])) or "A custom card"


def file_name(card: Card) -> str:
    return card_id(card) or fingerprinted(card.name, f"{card.front}{card.back}{card.start}")


def summary(verdict: Verdict) -> str:
    kind = "a script wins it" if verdict.scripted else "no script wins it"
    return f"{card_title(verdict.card)}: {verdict.par_in_words}; {kind}"


def actions_in_words(actions: Sequence[Action]) -> str:
    words = (str(action).replace("step", "step to") for action in actions)
    return ", ".join(words) or "pass"


def reply_in_words(turn: Turn) -> str:
    return f"reinforces {listed(turn.daedalus)}" if turn.daedalus else "passes"


def why_unwinnable(card: Card) -> str:
    reachable = possible_holes(opening(card))
    best = max(len(line & reachable) for line in LINES)
    return (
        f"The Minotaur cannot win this card, even unopposed: from {card.start} he can reach only "
        f"{listed(sorted(reachable))}, and no line holds more than {best} of them. He needs "
        f"{HOLES_TO_WIN}. Move a wall, so that a room on one face leads out of them."
    )


def findings(verdict: Verdict) -> list[tuple[str, str]]:
    """Each answer for a winnable card, with what it means."""
    if verdict.par:
        par = f"Par {verdict.par}", "No defense can hold the Minotaur off any longer."
    else:
        par = verdict.par_in_words.capitalize(), "That does not mean that Daedalus wins."
    if verdict.scripted:
        script = "Scripted", "One fixed list of actions wins, whatever Daedalus does."
    else:
        script = "Not scripted", "No fixed list of actions wins: he must answer Daedalus."
    fewest = (
        f"Winnable in {verdict.fewest_actions} actions",
        "The fewest, if Daedalus does nothing.",
    )
    return [fewest, par, script]


def report(solution: Solution) -> Iterator[str]:
    """The lines that `pnp solve` prints."""
    verdict = solution.verdict
    yield from (card_title(verdict.card), f"{verdict.variant}.", "")
    faces = zip(*(_drawing(verdict.card, face) for face in Face), strict=True)
    yield from (f"{front:<30}{back}".rstrip() for front, back in faces)
    yield ""
    if not verdict.winnable:
        yield why_unwinnable(verdict.card)
        return
    yield from (f"{answer}. {meaning}" for answer, meaning in findings(verdict))
    yield from ("", "The shortest win, unopposed:", f"  {actions_in_words(solution.route or ())}")
    if solution.forced_win:
        yield from ("", "The forced win, against the most stubborn defense:")
        for number, turn in enumerate(solution.forced_win, 1):
            reply = "and wins" if number == verdict.par else f"Daedalus {reply_in_words(turn)}"
            yield f"  {number}. {actions_in_words(turn.minotaur)}; {reply}"
    if solution.script:
        yield from ("", f"The shortest script, {counted(len(solution.script), 'turn')}:")
        for number, actions in enumerate(solution.script, 1):
            yield f"  {number}. {actions_in_words(actions)}"


def _names(things: Iterable[object]) -> list[str]:
    return [str(thing) for thing in things]


def _drawing(card: Card, face: Face) -> Iterator[str]:
    """The face in ASCII, which every console can show."""
    yield "  FRONT (M is the start)" if face is Face.FRONT else "  BACK, seen through the card"
    yield "    A   B   C   D   E"
    yield "  +" + "---+" * COLUMNS
    for row in range(ROWS):
        middle, below = f"{row + 1} |", "  +"
        for column in range(COLUMNS):
            space = Space(row, column)
            ways = card.ways_from(space, face)
            middle += " M " if (space, face) == (card.start, Face.FRONT) else " o "
            middle += " " if (row, column + 1) in ways else "|"
            below += "   +" if (row + 1, column) in ways else "---+"
        yield from (middle, below)
