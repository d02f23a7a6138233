"""What a player can note down about each axis from the rows, without listing any points."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise
from math import ceil, floor, sqrt

from games.euclidle.hints import NEAR, Hint, Point
from games.euclidle.space import Space

Values = list[int]  # those that an axis may still have, in order
ROUNDING = 0.0051  # a shown distance is no farther than this from the true one


def fitting_hint(space: Space, values: Values, old: int, new: int, hint: Hint) -> Values:
    """A hint changes only at a few places, so one value answers for each stretch between them."""
    edges = (old, old + 1, new, new + 1) if space.relative else _around(new)
    cuts = sorted({0, len(values), *(bisect_left(values, edge) for edge in edges)})
    kept: Values = []
    for start, end in pairwise(cuts):
        if space.axis_hint(old, new, values[start]) == hint:
            kept += values[start:end]
    return kept


def _around(value: int) -> tuple[int, ...]:
    return value - NEAR, value, value + 1, value + NEAR + 1


def fitting_distance(axes: Sequence[Values], guess: Point, distance: float) -> list[Values]:
    """Each axis must make up what the others, at their nearest and farthest, leave of it."""
    pairs = list(zip(axes, guess, strict=True))
    least = [(nearest(values, at) - at) ** 2 for values, at in pairs]
    most = [max(at - values[0], values[-1] - at) ** 2 for values, at in pairs]
    spare = (distance + ROUNDING) ** 2 - sum(least)
    short = (distance - ROUNDING) ** 2 - sum(most)
    narrowed = []
    for (values, at), low, high in zip(pairs, least, most, strict=True):
        inner, outer = sqrt(max(0, short + high)), sqrt(spare + low)
        below = _between(values, at - outer, at - inner)
        narrowed.append(below + _between(values, at + max(inner, 1), at + outer))
    return narrowed


def fitting_step(values: Values, old: int, new: int, before: float, after: float) -> Values:
    """When a move changed this axis alone, the distances before and after it give the value."""
    value = (old + new) / 2 + (before**2 - after**2) / (2 * (new - old))
    doubt = ROUNDING * (before + after) / abs(new - old)
    return _between(values, value - doubt, value + doubt)


def nearest(values: Values, to: float) -> int:
    index = bisect_left(values, to, hi=len(values) - 1)
    before, after = values[max(0, index - 1)], values[index]
    return before if to - before < after - to else after


def _between(values: Values, low: float, high: float) -> Values:
    return values[bisect_left(values, ceil(low)) : bisect_left(values, floor(high) + 1)]
