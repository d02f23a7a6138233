"""The operator's privacy notice: plain text, in which a line that starts with # is a heading."""

import re
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

MOST_BYTES = 100_000
# A long line that runs on was broken by an editor, and would be ragged on a phone.
WRAPPED = re.compile(r"^([^#\n].{54,})\n(?![-*•#]|\d+[.)] |$)", re.M)


class Block(NamedTuple):
    is_heading: bool
    text: str


def read(path: Path) -> list[Block]:
    """It raises OSError for what it cannot use."""
    if path.stat().st_size > MOST_BYTES:
        raise OSError("it is too large")
    content = path.read_bytes()
    reading = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if reading is None or content.startswith((b"%PDF", b"PK", b"{\\rtf")):
        raise OSError("it is not plain text")
    text = WRAPPED.sub(r"\1 ", "\n".join(line.strip() for line in str(reading).splitlines()))
    parts = (part.strip() for part in re.split(r"\n\s*\n|^(#.*)$", text, flags=re.M) if part)
    blocks = [Block(part.startswith("#"), part.lstrip("# ")) for part in parts if part]
    if not blocks:
        raise OSError("it is empty")
    return blocks
