"""A player that keeps notes on each axis, and does the sums with more or less care."""

from bisect import bisect_left, bisect_right
from math import dist, log10, sqrt
from random import Random
from typing import cast

from msgspec import Struct

from games.euclidle import notes
from games.euclidle.hints import NEAR, Point
from games.euclidle.notes import Values
from games.euclidle.position import Row
from games.euclidle.space import Space
from games.rules import Level, Move, Shown, Turn


class Habits(Struct, frozen=True):
    sums: float  # how often it works out what a distance rules out, and plans its move
    vague: float  # how far off its feel for a distance is otherwise, as a share of it
    tries: int  # how many points it holds against the distances before it picks one
    memory: int  # how many rows it holds them against
    forgets: float  # how often it judges an axis by the last row alone
    slips: float  # how often it misreads a hint, until it looks again on its next turn
    thought: int  # milliseconds for a usual turn of the standard game
    key: int  # milliseconds to press a key


HABITS: dict[Level, Habits] = {
    "easy": Habits(
        sums=0.05, vague=0.8, tries=1, memory=1, forgets=0.85, slips=0.3, thought=24_000, key=600
    ),
    "medium": Habits(
        sums=0.3, vague=0.2, tries=2, memory=2, forgets=0.3, slips=0.12, thought=17_000, key=450
    ),
    "hard": Habits(
        sums=0.85, vague=0.1, tries=4, memory=3, forgets=0, slips=0.03, thought=13_000, key=300
    ),
}
BLIND_EFFORT = 0.7  # there are no sums to do, however long the numbers
FEW = 10  # with more values than this on an axis, trying points is hopeless


class Reasoner:
    def __init__(self, space: Space, level: Level, random: Random) -> None:
        self._space, self._habits, self._random = space, HABITS[level], random
        self._all = list(range(space.size))
        self._axes = [self._all] * space.axes
        self._form = random.lognormvariate(0, 0.15)  # it has quick days and slow ones

    def turn(self, seen: Shown) -> Turn:
        rows = cast(tuple[Row, ...], seen.rows)
        guess = self._next(rows) if rows else tuple(map(self._random.choice, self._axes))
        return Turn(self._pause(guess, opening=not rows), Move(guess))

    def _next(self, rows: tuple[Row, ...]) -> Point:
        careful = self._random.random() < self._habits.sums
        self._read(rows, careful)
        axes, last = self._as_recalled(rows), rows[-1].guess
        if self._space.blind:
            choose = self._split if careful else self._hunch
            return tuple(map(choose, axes, last))
        sizes = sorted(map(len, axes))
        if careful and sizes[-2] > FEW and len(rows) + 1 < self._space.guesses:
            return self._survey(axes, last)
        vague = 0 if careful else self._habits.vague
        known = [
            (row.guess, _distance(row) * self._random.lognormvariate(0, vague))
            for row in rows[-self._habits.memory :]
        ]
        tried = (self._at_distance(axes, *known[-1]) for _ in range(self._habits.tries))
        return min(tried, key=lambda point: sum(abs(dist(point, at) - far) for at, far in known))

    def _read(self, rows: tuple[Row, ...], careful: bool) -> None:
        before, row = rows[-2:][0], rows[-1]
        moves = list(zip(before.guess, row.guess, strict=True))
        self._axes = [
            notes.fitting_hint(self._space, values, old, new, hint)
            for values, (old, new), hint in zip(self._axes, moves, row.hints, strict=True)
        ]
        if self._space.blind:
            return
        moved = [axis for axis, (old, new) in enumerate(moves) if old != new]
        if len(moved) == 1:
            axis, distances = moved[0], (_distance(before), _distance(row))
            self._axes[axis] = notes.fitting_step(self._axes[axis], *moves[axis], *distances)
        if careful:
            for each in rows[-self._habits.memory :]:
                self._axes = notes.fitting_distance(self._axes, each.guess, _distance(each))

    def _as_recalled(self, rows: tuple[Row, ...]) -> list[Values]:
        """Its notes are always right, so that a mistake costs it a turn and not the game."""
        before, row = rows[-2:][0], rows[-1]
        axes, random = list(self._axes), self._random
        # It is easier to remember the ends of one stretch than all the holes that "far" leaves.
        forgets = self._habits.forgets / (4 if self._space.relative else 1)
        for axis, (old, new) in enumerate(zip(before.guess, row.guess, strict=True)):
            hint = row.hints[axis]
            if old == new and self._space.relative:
                continue
            if random.random() < forgets:
                axes[axis] = notes.fitting_hint(self._space, self._all, old, new, hint)
            elif hint != "exact" and random.random() < self._habits.slips / len(axes):
                misread = self._space.axis_hint(old, new, random.choice(self._all))
                axes[axis] = notes.fitting_hint(self._space, self._all, old, new, misread)
        return axes

    def _survey(self, axes: list[Values], last: Point) -> Point:
        """Moves along the least known axis alone, so that the distances will give its value."""
        axis = _widest(axes)
        value = self._random.choice([each for each in axes[axis][::FEW] if each != last[axis]])
        return (*last[:axis], value, *last[axis + 1 :])

    def _at_distance(self, axes: list[Values], last: Point, distance: float) -> Point:
        """Any values for the better known axes, and the one that then suits the distance best."""
        point, axis = list(map(self._random.choice, axes)), _widest(axes)
        at = point[axis] = last[axis]
        gap = sqrt(max(1, distance**2 - dist(point, last) ** 2))
        sides = [notes.nearest(axes[axis], at + side) for side in (gap, -gap)]
        self._random.shuffle(sides)
        point[axis] = min(sides, key=lambda value: abs(abs(value - at) - gap))
        return tuple(point)

    def _split(self, values: Values, old: int) -> int:
        """The value whose hint will rule out most."""
        if not self._space.relative:
            inset = min(NEAR, (len(values) - 1) // 2)
            return values[self._random.choice((inset, -1 - inset))]
        side = self._larger_side(values, old)
        return side[len(side) // 2]

    def _hunch(self, values: Values, old: int) -> int:
        side = self._larger_side(values, old) if self._space.relative else values
        return side[int(self._random.triangular(0, len(side) - 0.01))]

    def _larger_side(self, values: Values, old: int) -> Values:
        """Nearest to `old` first."""
        below, above = values[: bisect_left(values, old)], values[bisect_right(values, old) :]
        return max(below[::-1], above, key=len) or values

    def _pause(self, guess: Point, opening: bool) -> int:
        space, habits = self._space, self._habits
        effort = space.axes / 3 * (BLIND_EFFORT if space.blind else log10(space.size))
        thought = habits.thought * (0.15 if opening else effort)
        keys = sum(len(str(value)) + 1 for value in guess)
        return round(
            self._form * (thought * self._random.lognormvariate(0, 0.35) + keys * habits.key)
        )


def _widest(axes: list[Values]) -> int:
    return axes.index(max(axes, key=len))


def _distance(row: Row) -> float:
    return float(row.distance or 0)
