"""A card's pictures for the page, with where to lay each space's button on them."""

from collections.abc import Mapping

from pnp.common.words import Language
from pnp.minocard.art.screen import SIZE, piece_pages, screen_face
from pnp.minocard.card import Card, Face, Gap, Space
from pnp.press.drawing.paths import Point
from pnp.web.studio.question import Answer, picture


def card_art(card: Card, language: Language, to_paint: bool = False) -> Answer:
    """The pictures of a card's faces and pieces, and where each space and gap lies on them.

    Lengths are shares of the card's width and height.
    """
    width, height = SIZE.trim

    def shares(places: Mapping[Space, Point] | Mapping[Gap, Point]) -> dict[str, Point]:
        return {str(place): (x / width, y / height) for place, (x, y) in places.items()}

    faces = {}
    for face in Face:
        page, centers, gaps = screen_face(card, face, language, to_paint)
        faces[str(face)] = {
            "picture": picture(page, is_clear=True),
            "centers": shares(centers),
            "gaps": shares(gaps),
        }
    return {
        "faces": faces,
        "cell": [SIZE.pitch / width, SIZE.pitch / height],
        "pieces": {name: picture(page, is_clear=True) for name, page in piece_pages().items()},
    }
