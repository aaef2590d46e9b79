"""A program written against a release still works. Each JSON file records what one offered."""

import dataclasses
import inspect
import json
from functools import reduce
from pathlib import Path

import pytest

import pnp as api
from pnp.cli.main import main
from pnp.minocard.rules import Variant
from tests.web.asking import meaning_of

pytestmark = pytest.mark.slow

RELEASES = [json.loads(path.read_bytes()) for path in sorted(Path(__file__).parent.glob("*.json"))]
# These now default to None, which means what the old default did. The last test checks that.
OLD_DEFAULT_FOLLOWS = {
    ("make_labyrinths", "shape"),
    ("write_cards", "copies"),
    ("write_kit", "players"),
}


def recorded(part):
    items = [item for release in RELEASES for item in release.get(part, {}).items()]
    return [pytest.param(name, value, id=name) for name, value in items]


def as_then(now, then):
    """The JSON, less the keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_then(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


@pytest.mark.parametrize(("command", "flags"), recorded("flags"))
def test_every_flag_is_still_there(command, flags):
    found = reduce(lambda group, name: group.commands[name], command.split(), main)
    assert set(flags) <= {flag for each in found.params for flag in each.opts}


@pytest.mark.parametrize(("command", "then"), recorded("runs"))
def test_a_command_gives_the_same_json_and_files(pnp, command, then):
    now = pnp.json(command)
    if "files" in now:
        now["files"] = [Path(file).as_posix() for file in now["files"]]
    assert as_then(now, then) == then
    assert all(Path(file).stat().st_size for file in then.get("files", ()))


@pytest.mark.parametrize(("name", "parameters"), recorded("api"))
def test_every_call_still_means_the_same(name, parameters):
    offered = getattr(api, name)
    if not parameters:
        assert issubclass(offered, api.PnpError)
        return
    now = inspect.signature(offered).parameters
    for index, (parameter, kind, default) in enumerate(parameters):
        assert now[parameter].kind.name == kind
        assert kind != "POSITIONAL_OR_KEYWORD" or list(now)[index] == parameter
        if default is not None and (name, parameter) not in OLD_DEFAULT_FOLLOWS:
            value = now[parameter].default
            if isinstance(value, Variant):  # Its fields have grown, so the old spelling is built.
                assert value == eval(default)
            else:
                assert repr(tuple(value) if isinstance(value, tuple) else value) == default
    added = [now[each] for each in now.keys() - {parameter for parameter, *_ in parameters}]
    assert all(each.default is not each.empty for each in added)


@pytest.mark.parametrize(("name", "attributes"), recorded("attributes"))
def test_every_value_keeps_its_attributes(name, attributes):
    value = getattr(api, name)
    assert set(attributes) <= {*dir(value), *(each.name for each in dataclasses.fields(value))}


def facts_of(game, names):
    """These attributes of a game as JSON would hold them. "legal" stands for its legal moves."""
    facts = {n: api.legal_moves(game) if n == "legal" else getattr(game, n) for n in names}
    return json.loads(json.dumps(facts))


@pytest.mark.parametrize(("moves", "then"), recorded("moves"))
def test_stored_moves_give_the_same_game(moves, then):
    assert facts_of(api.play(api.start_game(api.load_card("classic")), moves), then) == then


@pytest.mark.parametrize(("moves", "then"), recorded("builder moves"))
def test_stored_moves_give_the_same_game_with_walls(moves, then):
    game = api.start_game(api.load_card("classic"), builder=True)
    assert facts_of(api.play(game, moves), then) == then


@pytest.mark.parametrize(("name", "stored"), recorded("moon games"))
def test_a_seed_deals_the_same_cards_and_stored_moves_give_the_same_game(name, stored):
    start = api.start_moon(api.load_labyrinth(stored["layout"]), **stored["start"])
    moves = stored["moves"].split("; ")
    for count, then in stored["after"].items():
        assert facts_of(api.play(start, "; ".join(moves[: int(count)])), then) == then


@pytest.mark.parametrize(("link", "then"), recorded("links"))
def test_a_link_opens_the_same_thing(link, then):
    assert as_then(meaning_of(link), then) == then


def test_a_program_written_against_the_first_release(pnp):
    card = api.load_card("classic")
    verdict = api.solve(card, max_turns=6)
    assert (api.card_id(card), str(card.start), card.name) == ("C3ERKVMK", "C4", "Classic")
    assert (verdict.card, verdict.winnable, verdict.fewest_actions) == (card, True, 11)
    assert (verdict.par, verdict.max_turns, verdict.scripted) == (5, 6, True)
    assert api.write_cards([verdict], "a.pdf", paper="letter", ink="mono") == [Path("a.pdf")]
    api.write_cards([verdict], "once.pdf", paper="letter", ink="mono", copies=1)
    assert Path("a.pdf").read_bytes() == Path("once.pdf").read_bytes()
    (labyrinth,) = api.make_labyrinths("friday")
    forecast = api.simulate(labyrinth, "card")
    assert (labyrinth.id, forecast.labyrinth, forecast.match) == ("HC3KJXN6", labyrinth, "card")
    assert forecast.hands_range[0] <= forecast.mean_hands <= forecast.hands_range[1]
    assert api.write_labyrinths([forecast], "b", format="png", dpi=20)[0].suffix == ".png"
