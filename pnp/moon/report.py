"""Describe a labyrinth and its simulated games: in words, as JSON, and in file names."""

from pnp.common.names import fingerprinted
from pnp.common.words import Plural, Term, Verbatim, Wording, Words, sentences
from pnp.moon.labyrinth import Labyrinth
from pnp.moon.rule_words import table_name
from pnp.moon.simulation.forecast import Forecast
from pnp.moon.simulation.length import length_of
from pnp.moon.tables import DESIGNERS_TABLE, TABLES, Seating

SHAPE_NAMES = {
    "winding": Term("a labyrinth’s shape", "Winding"),
    "solid": Term("a labyrinth’s shape", "Solid"),
    "ruins": Term("a labyrinth’s shape", "Ruins"),
    "halls": Term("a labyrinth’s shape", "Halls"),
}


def map_json(forecast: Forecast) -> dict[str, object]:
    """A labyrinth and the figures of its simulated games, as `--json` prints them."""
    labyrinth, length = forecast.labyrinth, length_of(forecast)
    return {
        "id": labyrinth.id,
        "grid": labyrinth.grid,
        "exit_steps": labyrinth.exit_steps,
        "mean_hands": round(forecast.mean_hands, 2),
        "hands_range": forecast.hands_range,
        "match": forecast.match,
        "exit_shares": {joker: round(share, 3) for joker, share in forecast.exit_shares.items()},
        "moving_tricks": round(forecast.moving_tricks, 3),
        "cards_used": forecast.cards_used,
        "players": forecast.players,
        "estimated_hands": length.hands,
        "estimated_minutes": length.minutes,
    }


def title(labyrinth: Labyrinth) -> Wording:
    """What to call a labyrinth: its ID, or else its name, or else "A custom labyrinth"."""
    name = labyrinth.id or labyrinth.name
    return Verbatim(name) if name else Words("A custom labyrinth")


def file_name(labyrinth: Labyrinth) -> str:
    """The part of a file's name that tells this labyrinth: its ID, or its name and a hash."""
    return labyrinth.id or fingerprinted(labyrinth.name, str(labyrinth.grid))


def table_in_file_name(players: int) -> str:
    """The part of a file's name that gives the players, such as "for-3". It is "" for four."""
    return "" if players == DESIGNERS_TABLE else f"for-{players}"


def variant_words(seating: Seating) -> Wording | None:
    """The sentence that marks the rules for this many players as ours. None for four players."""
    if seating.players == DESIGNERS_TABLE:
        return None
    return Words("For {table}: pnp’s variant.", table=table_name(seating))


def hands_words(forecast: Forecast) -> Wording:
    """The sentence that says about how many hands a game in this labyrinth takes."""
    short, long = length_of(forecast).hands
    if short < long:
        return Words("About {short}–{long} hands (simulated).", short=short, long=long)
    return Plural("About {count} hand (simulated).", "About {count} hands (simulated).", count=long)


def minutes_words(forecast: Forecast) -> Wording:
    """The sentence that estimates how many minutes a game in this labyrinth takes."""
    short, long = length_of(forecast).minutes
    if short < long:
        return Words("We estimate {short}–{long} minutes.", short=short, long=long)
    return Plural("We estimate {count} minute.", "We estimate {count} minutes.", count=long)


def summary(forecast: Forecast) -> Wording:
    """A few sentences on a labyrinth: its size, its exits' distances, and the length of a game."""
    labyrinth = forecast.labyrinth
    near, far = sorted(labyrinth.exit_steps.values())
    size = Words(
        "{title}: {columns}x{rows} cells, with exits {near} and {far} steps away.",
        title=title(labyrinth),
        columns=labyrinth.columns,
        rows=labyrinth.rows,
        near=near,
        far=far,
    )
    variant = variant_words(TABLES[forecast.players])
    return sentences(size, variant, hands_words(forecast), minutes_words(forecast))
