"""Text that is safe to open in a spreadsheet."""

import re

# Where the list separator is a semicolon, a cell can also begin in the middle of ours.
_FORMULA = re.compile(r"(^|;)(?=[\t\r]|[\s\"]*[=+\-@＝＋－＠])")


def inert(text: str) -> str:
    """With an apostrophe wherever a formula could start."""
    return _FORMULA.sub(r"\1'", text)
