"""`pnp box minocard`: mazes, rules and answers, with a box that fits them."""

from dataclasses import dataclass, replace
from functools import cache, partial
from typing import ClassVar, Self

from pnp.common.errors import PnpError
from pnp.common.textfile import Source
from pnp.common.words import Term, Words, abridged, sentences
from pnp.jobs.boxing import Boxing, part_option
from pnp.jobs.card_options import VARIANT_OPTIONS, WITH_WALLS, WithVariant
from pnp.jobs.host import Host
from pnp.jobs.minocard import MORE_MAZES, CardsRequest
from pnp.jobs.printing import copies_option, or_new
from pnp.jobs.request import Heading, Values, borrowed
from pnp.jobs.result import Result
from pnp.minocard.card import TITLE
from pnp.minocard.generator.seeds import RISING
from pnp.minocard.report.facts import card_json
from pnp.minocard.report.words import require_winnable, summary

# A tuck box for more cards would be deeper than it is wide.
MOST_CARDS = 200
# The options that choose the mazes, and the rules to play them by.
OF_THE_GAME = ("mazes", "seed", "difficulty", "layout", "max_turns", *VARIANT_OPTIONS)
OWN_PARTS = {
    "cards": Term("a part of a box", "Cards"),
    "answers": Term("a part of a box", "Answers"),
}


@dataclass(frozen=True, kw_only=True)
class MinocardBoxRequest(WithVariant, Boxing):
    command = "box minocard"
    title = Words("Minocard box")
    about = Words("Print The Minocard as a gift: mazes, rules and a box that fits them.")
    another = Words("Other mazes")
    examples: ClassVar = {
        "": "nine rising mazes, twice each",
        "--edition 'For the chess club'": "with a line of your own",
        "--seed friday --part box --thickness 0.36": "the box again, for thicker cards",
        "--shop --format png": "for a print shop",
    }
    game = TITLE
    in_file_name = ("sleeves", *OF_THE_GAME)
    changed_by: ClassVar = {
        "cards": ("offset", "sleeves", "copies", *OF_THE_GAME),
        "rules": ("offset", "sleeves", *OF_THE_GAME),
        "answers": OF_THE_GAME,
        "box": ("thickness", "sleeves", "edition", "cover", "copies", *OF_THE_GAME),
        "cover": ("edition", "cover"),
    }

    mazes: int = borrowed(CardsRequest, "mazes", default=9)
    copies: int = copies_option(default=2)
    seed: str | None = borrowed(CardsRequest, "seed")
    difficulty: str = borrowed(CardsRequest, "difficulty", default=RISING, prominent=False)
    layout: tuple[str | Source, ...] = borrowed(CardsRequest, "layout")
    max_turns: int = borrowed(CardsRequest, "max_turns")
    part: tuple[str, ...] = part_option(OWN_PARTS)

    @classmethod
    def heading(cls, values: Values) -> Heading:
        title, about = super().heading(values)
        return Heading(title, sentences(about, WITH_WALLS if values["builder"] else None))

    def check(self) -> None:
        super().check()
        if (count := (len(self.layout) or self.mazes) * self.copies) > MOST_CARDS:
            fault = Words("That makes {count:,} cards, and a box holds {most:,} at most.")
            factors = {"layout": len(self.layout), "mazes": self.mazes, "copies": self.copies}
            largest = max(filter(self._is_chosen, factors), key=factors.__getitem__)
            raise PnpError(fault.filled(count=count, most=MOST_CARDS), option=largest)

    def seeded(self) -> Self:
        return self if self.layout else replace(self, seed=or_new(self.seed))

    def run(self, host: Host) -> Result:
        from pnp.box import minocard

        look, cards = self.own_look(minocard.LOOK, host), self._cards
        verdicts = host.recall(cards.work_key, partial(cards.verdicts, host))
        for verdict in verdicts:
            require_winnable(verdict)
        solutions = cache(partial(cards.solutions, verdicts, host))
        printing = self.with_fonts_for([look.edition, *(v.card.name for v in verdicts)], host)
        edition = minocard.edition(
            look, verdicts, self.copies, solutions, self.boxed_cards, printing.printer
        )
        about = Result(
            facts={"seed": self.seed, "cards": list(map(card_json, verdicts))},
            summary=abridged(list(map(summary, verdicts)), MORE_MAZES),
            cards=[verdict.card for verdict in verdicts],
        )
        return printing.result(edition, about)

    @property
    def _cards(self) -> CardsRequest:
        """The request that finds or loads the mazes for this box."""
        which = ["layout"] if self.layout else ["seed", "mazes", "difficulty"]
        names = [*which, "max_turns", *VARIANT_OPTIONS]
        return CardsRequest(**{name: getattr(self, name) for name in names})


REQUEST = MinocardBoxRequest
