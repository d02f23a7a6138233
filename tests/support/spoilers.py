"""Finds a race's hidden data in anything that a viewer has received."""

import functools
import html
import json
import re
from contextlib import suppress

HIDDEN_FIELDS = {"answer", "guess", "distance", "keys", "word", "letters", "colours", "fault"}
EMBEDDED_JSON = re.compile(r'<script[^>]*type="application/json"[^>]*>(.*?)</script>', re.DOTALL)


def spoilers(text, secrets, viewer=None):
    """The secrets that `text` spells, and the hidden fields that its JSON has filled.

    A secret is a word, a distance, or a point such as "3 1 4". `viewer`'s own card is let be.
    """
    visible = html.unescape(re.sub(r"<[^>]*>", " ", text))
    found = {secret for secret in secrets if any(map(_pattern(secret).search, {text, visible}))}
    for document in (text, *EMBEDDED_JSON.findall(text)):
        with suppress(json.JSONDecodeError):
            found |= {f"field {name}" for name in _hidden_fields(json.loads(document), viewer)}
    return found


def secrets_in(view):
    """All that a fully revealed view holds and a masked one must not."""
    answer = view["answer"]
    found = {answer} if answer[0].isdigit() else set(answer.split())
    for card in view["players"]:
        for row in card["rows"]:
            guess = row["guess"]
            found.add(guess if isinstance(guess, str) else " ".join(map(str, guess)))
            found |= {row["distance"]} if "distance" in row else set()
    return found


@functools.cache
def _pattern(secret):
    """In any letter case, and with any punctuation or axis names between the parts."""
    if secret.isalpha():
        parts = r"[\s\"',]*".join(secret)
    else:
        parts = r"[\s\"',;XYZ=]+".join(map(re.escape, secret.split()))
    # It looks behind only once the first character has matched, which is far quicker.
    first = re.escape(secret[0])
    rest = parts.removeprefix(first)
    return re.compile(rf"{first}(?<![\w.].){rest}(?!\w|\.\d)", re.IGNORECASE)


def _hidden_fields(value, viewer):
    if isinstance(value, list):
        for item in value:
            yield from _hidden_fields(item, viewer)
    elif isinstance(value, dict) and not ("rows" in value and value.get("id", "") == viewer):
        for name, item in value.items():
            if name in HIDDEN_FIELDS and item:
                yield name
            yield from _hidden_fields(item, viewer)
