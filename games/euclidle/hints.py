"""What a guess tells the player. Everything is decided in integers."""

from math import isqrt
from typing import Literal

Point = tuple[int, ...]
Hint = Literal["still", "closer", "farther", "passed", "exact", "near", "far"]

NEAR = 2


def relative_hint(along: int, length: int) -> Hint:
    """Judge a move from P to C by `along` = (T − P)·(C − P) and `length` = |C − P|²."""
    if length == 0:
        return "still"
    if along <= 0:
        return "farther"
    return "closer" if along >= length else "passed"


def absolute_hint(squared_distance: int) -> Hint:
    if squared_distance == 0:
        return "exact"
    return "near" if squared_distance <= NEAR * NEAR else "far"


def hundredths(squared_distance: int) -> int:
    """The distance times 100, rounded. The root of an integer never falls on a tie."""
    return (isqrt(40_000 * squared_distance) + 1) // 2


def distance_text(distance: int) -> str:
    return f"{distance // 100}.{distance % 100:02}"
