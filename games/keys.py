"""Random names for things, and the shapes that a look-up must have.

It is not in `common` because the first migration imports it from here.
"""

import re
import secrets
from collections.abc import Iterator

# No 0/O, 1/I/L, 2/Z, 5/S, 8/B or U/V pairs, so a code survives being read off a projector.
CODE_LETTERS = "ACDEFGHJKMNPQRTWXY34679"
CODE_LENGTH = 7
KEY_LENGTH = 16
_CODE = re.compile(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}")
_KEY = re.compile(r"[A-Za-z0-9_-]{1,64}")


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def new_key() -> str:
    return next(new_keys(1))


def new_keys(at_once: int) -> Iterator[str]:
    """Without end. Each draw is a system call, at which a busy server changes threads."""
    while True:
        drawn = secrets.token_urlsafe(at_once * KEY_LENGTH * 3 // 4)
        yield from (drawn[at : at + KEY_LENGTH] for at in range(0, len(drawn), KEY_LENGTH))


def new_player_id() -> str:
    return secrets.token_hex(8)


def read_code(typed: str) -> str | None:
    """A room code in any letter case, with or without spaces and dashes."""
    code = re.sub(r"[\s-]", "", typed).upper()
    return code if _CODE.fullmatch(code) else None


def is_key(text: str) -> bool:
    """Checked before a look-up, because PostgreSQL raises on some characters."""
    return _KEY.fullmatch(text) is not None
