"""Input that no page of ours would send."""

import json
import os

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st


def effort(examples):
    """Shrinking is off, because each try is a request to a server that earlier tries changed."""
    return settings(
        max_examples=examples * int(os.environ.get("PUZZLERACE_TEST_FUZZ", "1")),
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
        database=None,
    )


UNSTORABLE = ["\x00", "a\x00b", "\ud800", "a\udfffb", "\\ud800", "+2AA-"]  # the last two, decoded
NUMBERS = ["-1", "0", "1.5", "1e999", "NaN", "²", "٣", str(2**31), str(2**63), "9" * 30, "9" * 4400]
DATES = ["0000-00-00", "0001-01-01", "9999-12-31", "2027-02-30", "2027-W09", "0001-01", "9999-12"]
SYNTAX = [
    "",
    " ",
    "\r\n",
    "'",
    '"',
    "%",
    "%s",
    "{0}",
    "\\",
    "/",
    "..",
    "//[",
    "<b>",
    "=1+1",
    "\u202e",
]

text = st.one_of(
    *map(st.sampled_from, (UNSTORABLE, NUMBERS, DATES, SYNTAX)),
    # Hypothesis borrows strings from the source, and some of those are good values.
    st.text(st.characters(exclude_categories=()), max_size=12).map(lambda drawn: drawn + "¿"),
    st.sampled_from(["ß" * 200, "x" * 300, "ﷺ" * 40]),
)


_tails = st.tuples(st.booleans(), text)  # made once, as Hypothesis is slow to check a new choice


def spoilt(good):
    """Junk in place of a good value, or after it."""
    return _tails.map(lambda drawn: good * drawn[0] + drawn[1])


def encode(characters):
    return characters.encode(errors="surrogatepass")


# JSON as source text, because no encoder would write some of it.
EXTREME = ["9" * 30, "-" + "9" * 900, "1e999", "NaN", "[" * 1500 + "]" * 1500]
EXTREME += ['{"a":' * 500 + "1" + "}" * 500]
_leaves = st.none() | st.booleans() | st.integers() | st.floats() | text.map(lambda t: t[:100])
json_value = st.one_of(
    st.sampled_from(EXTREME),
    _leaves.map(json.dumps),
    st.recursive(
        _leaves,
        lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner),
        max_leaves=4,
    ).map(json.dumps),
)


def with_field(body, name, source):
    """The JSON of `body`, with this source text as one field's value."""
    return json.dumps(body | {name: "@@"}).replace('"@@"', source)


def broken_json(body):
    whole = json.dumps(body).encode()
    return st.one_of(
        st.integers(0, len(whole) - 1).map(lambda end: whole[:end]),
        st.sampled_from([whole * 2, whole + b"\x00", whole.decode().encode("utf-16"), b"[" * 4000]),
        st.binary(max_size=20),
        json_value.map(str.encode),
    )
