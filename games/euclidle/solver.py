"""A greedy player that knows only what the clues show."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import prod
from operator import contains
from random import Random

from games.euclidle.hints import Point
from games.euclidle.space import Clue, Space

# These bound the work of choosing one guess, whatever the size of the space.
MOST_PROBES = 120
OTHER_PROBES = 40
MOST_TARGETS = 150
MOST_LISTED = 2_000


def still_possible(
    space: Space, previous: Point | None, guess: Point, target: Point, points: Iterable[Point]
) -> list[Point]:
    """The points that would have shown the player the same as `target` did."""
    if guess == target:
        return [target]
    seen = space.clue(previous, guess, target)
    # Looking each coordinate up first is several times faster than working out every clue.
    fitting = _fitting_values(space, previous, guess, seen)
    likely = (p for p in points if all(map(contains, fitting, p)))
    return [p for p in likely if p != guess and space.clue(previous, guess, p) == seen]


def _fitting_values(
    space: Space, previous: Point | None, guess: Point, clue: Clue
) -> list[set[int]]:
    """For each axis, the values that agree with its hint."""
    return [
        {value for value in range(space.size) if space.axis_hint(old, new, value) == hint}
        for old, new, hint in zip(previous or guess, guess, clue[0], strict=True)
    ]


def expected_left(
    space: Space, previous: Point | None, guess: Point, points: Sequence[Point]
) -> float:
    """How many of `points` a guess leaves on average. A hit leaves none."""
    groups = Counter(space.clue(previous, guess, point) for point in points if point != guess)
    return sum(count * count for count in groups.values()) / len(points)


def best_guess(space: Space, previous: Point | None, points: Sequence[Point]) -> Point:
    """The most telling guess among some possible points, the corners and some others."""
    random = Random(0)
    corners = list(product((0, space.size - 1), repeat=space.axes))
    others = [tuple(random.choices(range(space.size), k=space.axes)) for _ in range(OTHER_PROBES)]
    probes = [*sample(points, MOST_PROBES - len(corners) - len(others)), *corners, *others]
    targets = sample(points, MOST_TARGETS)
    return min(probes, key=lambda probe: expected_left(space, previous, probe, targets))


def sample(points: Sequence[Point], most: int) -> Sequence[Point]:
    """The same scattered choice every time."""
    return points if len(points) <= most else Random(0).sample(points, most)


def solve(space: Space, target: Point) -> list[Point]:
    """The solver's guesses, from the origin to the target or to the last guess allowed."""
    path: list[Point] = []
    for guess in _guesses(space, target):
        path.append(guess)
        if guess == target or len(path) == space.guesses:
            break
    return path


def _guesses(space: Space, target: Point) -> Iterator[Point]:
    # While the possible points are too many to list, each axis is narrowed on its own.
    ranges: list[Sequence[int]] = [range(space.size)] * space.axes
    played: list[tuple[Point | None, Point]] = []
    clues: list[Clue] = []
    previous: Point | None = None
    guess = (0,) * space.axes
    while True:
        yield guess
        played.append((previous, guess))
        clues.append(space.clue(previous, guess, target))
        ranges = _narrow(space, previous, guess, clues, ranges)
        previous = guess
        if prod(map(len, ranges)) <= MOST_LISTED:
            break
        guess = _survey(space, previous, len(played), ranges)

    points = list(product(*ranges))
    for before, after in played:
        points = still_possible(space, before, after, target, points)
    while True:
        guess = best_guess(space, previous, points)
        yield guess
        points = still_possible(space, previous, guess, target, points)
        previous = guess


def _survey(space: Space, previous: Point, turn: int, ranges: list[Sequence[int]]) -> Point:
    """The far end of the next axis, or in blind play the best split of every axis."""
    if not space.blind:
        return tuple(space.size - 1 if axis == turn - 1 else 0 for axis in range(space.axes))
    return tuple(_split(space, old, values) for old, values in zip(previous, ranges, strict=True))


def _split(space: Space, old: int, values: Sequence[int]) -> int:
    line = [(value,) for value in values]
    probes, targets = line[:: 1 + len(line) // 12], sample(line, MOST_TARGETS)
    return min(probes, key=lambda probe: expected_left(space, (old,), probe, targets))[0]


def _narrow(
    space: Space,
    previous: Point | None,
    guess: Point,
    clues: list[Clue],
    ranges: list[Sequence[int]],
) -> list[Sequence[int]]:
    """Each axis's values that fit the latest clue."""
    fitting = _fitting_values(space, previous, guess, clues[-1])
    narrowed: list[Sequence[int]] = [
        sorted(fits.intersection(values)) for fits, values in zip(fitting, ranges, strict=True)
    ]
    from_origin, distance = clues[0][2], clues[-1][2]
    if previous and distance is not None and from_origin is not None:
        # The distances from both ends of an axis fix its coordinate, despite their rounding.
        end = space.size - 1
        value = round(((from_origin**2 - distance**2) / 10_000 + end**2) / (2 * end))
        narrowed[guess.index(end)] = [value]
    return narrowed
