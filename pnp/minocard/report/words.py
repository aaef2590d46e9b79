"""Verdicts and hints in words, for the terminal, the page and the screen alike."""

from collections.abc import Iterator
from typing import NamedTuple

from pnp.common.errors import UnwinnableError
from pnp.common.words import Plural, Term, Verbatim, Wording, Words, listed, sentences, with_commas
from pnp.minocard import rules
from pnp.minocard.card import TITLE, Card
from pnp.minocard.game import Role
from pnp.minocard.generator.candidates import card_id
from pnp.minocard.play.hint import Hint
from pnp.minocard.report.moves import STANDING, line_name, moves_words
from pnp.minocard.rule_words import LINE_IS_MADE, variant_words
from pnp.minocard.rules import LINES, STANDARD, Position, Variant
from pnp.minocard.verdict import Verdict

SHORTEST_WIN = Words("The shortest win, unopposed")
FORCED_WIN = Words("The forced win, against the most stubborn defense")

_TO_MOVE = {
    Role.MINOTAUR: Plural(
        "Turn {turn}: the Minotaur is to move, with {count} action left.",
        "Turn {turn}: the Minotaur is to move, with {count} actions left.",
    ),
    Role.DAEDALUS: Plural(
        "Turn {turn}: Daedalus is to move, with {count} action left.",
        "Turn {turn}: Daedalus is to move, with {count} actions left.",
    ),
}


class Finding(NamedTuple):
    """One result of the solver in words: a short answer, and a sentence on what it means."""

    answer: Wording
    meaning: Wording

    @property
    def sentence(self) -> Wording:
        """The short answer with a full stop, so that its meaning can follow on the same line."""
        return Term("a finding", "{answer}.", answer=self.answer)


def game_title(variant: Variant) -> Wording:
    """The game's name for a file's title, which says so if Daedalus builds walls."""
    return Words("The Minocard with walls") if variant.builder else Verbatim(TITLE)


def card_title(card: Card) -> Wording:
    names = [name for name in (card.name, card_id(card)) if name]
    return with_commas(names) if names else Words("A custom card")


def summary(verdict: Verdict) -> Wording:
    if verdict.par:
        par = Plural(
            "{card}: a perfect Minotaur wins in {count} turn (par {count}).",
            "{card}: a perfect Minotaur wins in {count} turns (par {count}).",
        )
    elif verdict.scripted:
        par = Plural(
            "{card}: a perfect Minotaur wins, but in more than {count} turn.",
            "{card}: a perfect Minotaur wins, but in more than {count} turns.",
        )
    else:
        par = Plural(
            "{card}: no forced win within {count} turn.",
            "{card}: no forced win within {count} turns.",
        )
    if verdict.scripted:
        script = Words("One memorized plan wins it.")
    else:
        script = Words("No memorized plan wins it.")
    return sentences(
        par.filled(card=card_title(verdict.card), count=verdict.par or verdict.max_turns),
        script,
        None if verdict.variant == STANDARD else variant_words(verdict.variant),
    )


def why_unwinnable(card: Card) -> Wording:
    reachable = rules.possible_holes(rules.opening(card))
    return Words(
        "The Minotaur cannot win this card, even unopposed: from {start} he can reach only "
        "{spaces}, and no line holds more than {most} of them. He needs {holes}. Move a wall, so "
        "that a room on one face leads out of them.",
        start=card.start,
        holes=rules.HOLES_TO_WIN,
        spaces=listed(sorted(reachable)),
        most=max(len(line & reachable) for line in LINES),
    )


def require_winnable(verdict: Verdict) -> None:
    """Raise an error that says why nothing was printed, if the card cannot be won."""
    if not verdict.winnable:
        why = why_unwinnable(verdict.card)
        raise UnwinnableError(sentences(Words("Nothing was printed."), why))


def findings(verdict: Verdict) -> list[Finding]:
    """The three results for a winnable card: its fewest actions, its par, and any script."""
    fewest = Finding(
        Plural(
            "Winnable in {count} action",
            "Winnable in {count} actions",
            count=verdict.fewest_actions,
        ),
        Words("The fewest, if Daedalus does nothing."),
    )
    return [fewest, _par(verdict), _script(verdict)]


def hint_words(hint: Hint) -> Iterator[Wording]:
    """Yield sentences that say how the game stands, and then the advice or how it ended."""
    game, position = hint.game, hint.game.position
    yield STANDING[position.face].filled(space=position.space)
    yield lines_words(position)
    if game.to_move:
        yield _TO_MOVE[game.to_move].filled(turn=game.turn_number, count=game.actions_left)
        yield advice_words(hint)
    else:
        yield hint.reason_words


def advice_words(hint: Hint) -> Wording:
    if hint.game.open_turn and not hint.best:
        return sentences(Words("Best: end the turn."), hint.reason_words)
    best = Words("Best turn: {moves}.", moves=moves_words(hint.best or ()))
    return sentences(best, hint.reason_words)


def lines_words(position: Position) -> Wording:
    """A sentence that names the winning line, or else the lines that can still be finished."""
    if line := rules.winning_line(position.holes):
        return LINE_IS_MADE.filled(line=line_name(line))
    if lines := rules.open_lines(position):
        names = with_commas(map(line_name, lines))
        return Words("Lines that can still be finished: {lines}.", lines=names)
    if spaces := sorted(map(str, rules.punchable(position))):
        return Words("No line can be finished. He can still punch {spaces}.", spaces=listed(spaces))
    return Words("No line can be finished, and nothing is left for him to punch.")


def _par(verdict: Verdict) -> Finding:
    if verdict.par:
        meaning = Plural(
            "A perfect Minotaur wins in {count} turn, and no defense holds out longer.",
            "A perfect Minotaur wins in {count} turns, and no defense holds out longer.",
        )
        return Finding(Words("Par {par}", par=verdict.par), meaning.filled(count=verdict.par))
    if verdict.scripted:  # A script is a forced win, however long it is.
        late = Plural("Wins in more than {count} turn", "Wins in more than {count} turns")
        why = Words("A perfect Minotaur wins, but the search for his par stopped there.")
        return Finding(late.filled(count=verdict.max_turns), why)
    none = Plural("No forced win within {count} turn", "No forced win within {count} turns")
    return Finding(
        none.filled(count=verdict.max_turns), Words("That does not mean that Daedalus wins.")
    )


def _script(verdict: Verdict) -> Finding:
    if verdict.scripted:
        return Finding(Words("Scripted"), Words("One memorized plan wins, whatever Daedalus does."))
    return Finding(Words("Not scripted"), Words("No memorized plan wins: he must answer Daedalus."))
