"""A forecast in words and as JSON."""

from pnp.common.names import fingerprinted
from pnp.common.words import Plural, Term, Verbatim, Wording, Words, sentences
from pnp.moon.labyrinth import Labyrinth
from pnp.moon.simulation.forecast import Forecast

SHAPE_NAMES = {
    "winding": Term("a labyrinth’s shape", "Winding"),
    "solid": Term("a labyrinth’s shape", "Solid"),
    "ruins": Term("a labyrinth’s shape", "Ruins"),
    "halls": Term("a labyrinth’s shape", "Halls"),
}


def map_json(forecast: Forecast) -> dict[str, object]:
    labyrinth = forecast.labyrinth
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
    }


def title(labyrinth: Labyrinth) -> Wording:
    name = labyrinth.id or labyrinth.name
    return Verbatim(name) if name else Words("A custom labyrinth")


def file_name(labyrinth: Labyrinth) -> str:
    return labyrinth.id or fingerprinted(labyrinth.name, str(labyrinth.grid))


def length_words(forecast: Forecast) -> Wording:
    short, long = forecast.hands_range
    if short < long:
        return Words("About {short}–{long} hands (simulated).", short=short, long=long)
    return Plural("About {count} hand (simulated).", "About {count} hands (simulated).", count=long)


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
    return sentences(size, length_words(forecast))
