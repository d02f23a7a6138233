"""Text as people type it."""

import unicodedata

from games.rules.protocol import Refused

MAX_LENGTH = 200
# Accents, and the invisible characters that come along with pasted text.
IGNORED_CATEGORIES = ("Mn", "Cf")


def fold(text: str, code: str) -> str:
    """Plain lower case with single spaces. Overlong text is refused as `code`."""
    if len(text) > MAX_LENGTH:
        raise Refused(code, "That is far too long.")
    if not text.isascii():
        pieces = unicodedata.normalize("NFKD", text)
        text = "".join(c for c in pieces if unicodedata.category(c) not in IGNORED_CATEGORIES)
    return " ".join(text.casefold().split())
