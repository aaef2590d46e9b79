"""Measure whom a card favors, by simulated games between the opponent's levels.

Usage: python benchmarks/balance.py [LAYOUT...] [--actions 4v2]... [--builder] [--games N]
       [--level NAME]...

Without a layout, each game is on a different standard card.
"""

import time
from collections.abc import Sequence
from itertools import cycle, product
from typing import NamedTuple

import click

import pnp
from pnp.local.pool import all_cores, map_on_cores
from pnp.minocard.play.opponent import LEVELS


class Bout(NamedTuple):
    """One game to simulate: its start, the level that plays each role, and a seed."""

    start: pnp.Game
    minotaur: str
    daedalus: str
    seed: str


class Outcome(NamedTuple):
    """A simulated game at its end, with the time that each turn took."""

    end: pnp.Game
    # For each turn: the level that played it, and its seconds.
    times: list[tuple[str, float]]


def play(bout: Bout) -> Outcome:
    game, times = bout.start, []
    while game.to_move:
        level = bout.minotaur if game.to_move == "minotaur" else bout.daedalus
        began = time.perf_counter()
        turn = pnp.opponent_turn(game, level, seed=bout.seed)
        times.append((level, time.perf_counter() - began))
        game = pnp.play(game, turn)
    return Outcome(game, times)


def series(starts: Sequence[pnp.Game], minotaur: str, daedalus: str, games: int) -> list[Outcome]:
    """Simulate so many games between two levels, on all cores, using the `starts` in turn."""
    numbered = zip(range(games), cycle(starts))
    bouts = (Bout(start, minotaur, daedalus, str(number)) for number, start in numbered)
    return list(map_on_cores(play, bouts, all_cores()))


def share_won(outcomes: Sequence[Outcome]) -> float:
    """The share of these games that the Minotaur won."""
    return sum(outcome.end.status == "won" for outcome in outcomes) / len(outcomes)


def standard_cards(count: int, builder: bool = False) -> list[pnp.Card]:
    verdicts = pnp.make_cards("balance", mazes=count, builder=builder, workers=all_cores())
    return [verdict.card for verdict in verdicts]


@click.command(help=__doc__)
@click.argument("layouts", nargs=-1)
@click.option("--actions", multiple=True, default=["3v2", "4v2", "3v1", "4v3"])
@click.option("--builder", is_flag=True)
@click.option("--games", type=click.IntRange(1), default=100)
@click.option(
    "--level", "levels", type=click.Choice(list(LEVELS)), multiple=True, default=list(LEVELS)
)
def main(
    layouts: Sequence[str], actions: Sequence[str], builder: bool, games: int, levels: Sequence[str]
) -> None:
    try:
        cards = list(map(pnp.load_card, layouts)) or standard_cards(games, builder)
        counts = [tuple(map(int, text.split("v"))) for text in actions]
        starts = [
            [
                pnp.start_game(card, minotaur_actions=m, daedalus_actions=d, builder=builder)
                for card in cards
            ]
            for m, d in counts
        ]
    except (pnp.PnpError, ValueError) as error:
        raise click.UsageError(str(error)) from None
    print(f"The Minotaur's share of {games} simulated games:\n")
    print(f"| Minotaur | Daedalus | {' | '.join(actions)} |\n{'|---' * (2 + len(actions))}|")
    for minotaur, daedalus in product(levels, levels):
        shares = (f"{share_won(series(each, minotaur, daedalus, games)):.0%}" for each in starts)
        print(f"| {minotaur} | {daedalus} | {' | '.join(shares)} |", flush=True)


if __name__ == "__main__":
    main()
