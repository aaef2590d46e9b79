"""A forecast in words and as JSON."""

from pnp.common.names import fingerprinted
from pnp.moon.labyrinth import Labyrinth
from pnp.moon.simulation.forecast import Forecast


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


def title(labyrinth: Labyrinth) -> str:
    return labyrinth.id or labyrinth.name or "A custom labyrinth"


def file_name(labyrinth: Labyrinth) -> str:
    return labyrinth.id or fingerprinted(labyrinth.name, str(labyrinth.grid))


def summary(forecast: Forecast) -> str:
    labyrinth = forecast.labyrinth
    near, far = sorted(labyrinth.exit_steps.values())
    return (
        f"{title(labyrinth)}: "
        f"{labyrinth.columns}x{labyrinth.rows} cells, exits {near} and {far} steps away, "
        f"{forecast.in_words}"
    )
