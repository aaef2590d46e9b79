"""The list of languages that the page chooses from, before it asks Python anything."""

from pnp.common.words import Language, Term
from pnp.languages import language_folders

OWN_NAME = Term("this language’s name for itself", "English")


def language_names() -> dict[str, str]:
    """Each language's name for itself, such as "Deutsch", by its code."""
    return {code: Language(code).say(OWN_NAME) for code in language_folders()}
