"""A forecast in words and as JSON."""

from pnp.common.names import fingerprinted
from pnp.common.words import Plural, Term, Verbatim, Wording, Words, listed, sentences
from pnp.moon.labyrinth import Labyrinth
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
    name = labyrinth.id or labyrinth.name
    return Verbatim(name) if name else Words("A custom labyrinth")


def file_name(labyrinth: Labyrinth) -> str:
    return labyrinth.id or fingerprinted(labyrinth.name, str(labyrinth.grid))


def table_in_file_name(players: int) -> str:
    return "" if players == DESIGNERS_TABLE else f"for-{players}"


def table_name(seating: Seating) -> Wording:
    players = Plural("{count} player", "{count} players", count=seating.players)
    shades = Plural("{count} shade", "{count} shades", count=seating.shades)
    return listed([players, shades]) if seating.shades else players


def variant_words(seating: Seating) -> Wording | None:
    """For any table but the designer's."""
    if seating.players == DESIGNERS_TABLE:
        return None
    return Words("For {table}: pnp’s variant.", table=table_name(seating))


def hands_words(forecast: Forecast) -> Wording:
    short, long = length_of(forecast).hands
    if short < long:
        return Words("About {short}–{long} hands (simulated).", short=short, long=long)
    return Plural("About {count} hand (simulated).", "About {count} hands (simulated).", count=long)


def minutes_words(forecast: Forecast) -> Wording:
    short, long = length_of(forecast).minutes
    if short < long:
        return Words("We estimate {short}–{long} minutes.", short=short, long=long)
    return Plural("We estimate {count} minute.", "We estimate {count} minutes.", count=long)


def summary(forecast: Forecast) -> Wording:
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
