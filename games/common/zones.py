"""Time zones, by their IANA names as people type them."""

import difflib
import zoneinfo
from functools import cache


@cache
def _by_key() -> dict[str, str]:
    names = zoneinfo.available_timezones() - {"localtime", "Factory"}  # which name no place
    return {name.lower(): name for name in sorted(names)}


def _key(typed: str) -> str:
    return "_".join(typed.lower().split())


def names() -> list[str]:
    return list(_by_key().values())


def find(typed: str) -> str | None:
    return _by_key().get(_key(typed))


def nearest(typed: str) -> str:
    """To suggest in place of a name that was not found."""
    key, zones = _key(typed), _by_key()
    near = [name for name in zones if name.endswith(f"/{key}")]
    near += difflib.get_close_matches(key, zones)
    return zones[near[0]] if near else "Europe/London"
