"""A card's pictures for the page, with where to lay each space's button on them."""

from pnp.common.words import Language
from pnp.minocard.art.screen import SIZE, piece_pages, screen_face
from pnp.minocard.card import Card, Face
from pnp.web.studio.question import Answer, picture


def card_art(card: Card, language: Language, to_paint: bool = False) -> Answer:
    """Lengths are shares of the card's width and height."""
    width, height = SIZE.trim
    faces = {}
    for face in Face:
        page, centers = screen_face(card, face, language, to_paint)
        shares = {str(space): [x / width, y / height] for space, (x, y) in centers.items()}
        faces[str(face)] = {"picture": picture(page, is_clear=True), "centers": shares}
    return {
        "faces": faces,
        "cell": [SIZE.pitch / width, SIZE.pitch / height],
        "pieces": {name: picture(page, is_clear=True) for name, page in piece_pages().items()},
    }
