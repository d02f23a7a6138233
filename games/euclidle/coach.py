"""The review of a finished game of Euclidle."""

from collections.abc import Sequence

from msgspec import Struct

from games.euclidle.hints import Point
from games.euclidle.solver import best_guess, expected_left, sample, still_possible
from games.euclidle.space import Space

MOST_REVIEWED = 100_000
MOST_DRAWN = 1_000
# A guess is better only if on average it leaves under this share of what the player's did.
BETTER = 0.9


class Better(Struct, frozen=True):
    """A guess that does better on average, and would have done so in this game too.

    `count` is the points that it would have left; `wins` says that it is the target.
    """

    guess: Point
    count: int
    wins: bool


class Step(Struct, frozen=True):
    """One guess, with the number of points possible `before` it and their `count` after it.

    `points` lists those left: all, or a scattered 1,000 that include the target.
    After the winning guess only the target is left.
    """

    guess: Point
    before: int
    count: int
    points: tuple[Point, ...]
    better: Better | None


class Review(Struct, frozen=True, tag_field="kind", tag="review"):
    """A step per guess, in a space of `total` points: `axes` axes from 0 to `size` − 1."""

    axes: int
    size: int
    total: int
    target: Point
    steps: tuple[Step, ...]


class TooLarge(Struct, frozen=True, tag_field="kind", tag="too_large"):
    """No review: the space has `total` points, and the coach takes up to `limit`."""

    total: int
    limit: int


def review(space: Space, target: Point, guesses: Sequence[Point]) -> Review | TooLarge:
    if space.volume > MOST_REVIEWED:
        return TooLarge(space.volume, MOST_REVIEWED)
    steps = []
    points = list(space.points())
    previous = None
    for guess in guesses:
        left = still_possible(space, previous, guess, target, points)
        better = _better(space, previous, guess, target, points, len(left))
        steps.append(Step(guess, len(points), len(left), _drawn(left, target), better))
        previous, points = guess, left
    return Review(space.axes, space.size, space.volume, target, tuple(steps))


def _better(
    space: Space,
    previous: Point | None,
    guess: Point,
    target: Point,
    points: list[Point],
    count: int,
) -> Better | None:
    if guess == target:
        return None
    best = best_guess(space, previous, points)
    targets = sample(points, MOST_DRAWN)
    played = expected_left(space, previous, guess, targets)
    if expected_left(space, previous, best, targets) >= BETTER * played:
        return None
    left = len(still_possible(space, previous, best, target, points))
    return Better(best, left, best == target) if best == target or left < count else None


def _drawn(points: list[Point], target: Point) -> tuple[Point, ...]:
    others = [point for point in points if point != target]
    return tuple(sorted([target, *sample(others, MOST_DRAWN - 1)]))
