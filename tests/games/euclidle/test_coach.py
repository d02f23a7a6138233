import math
from itertools import product
from random import Random

import pytest

from games.rules import GAMES, Move
from tests.games.rules.playing import euclidle, wire

GAME = GAMES["euclidle"]


def hint(mode, old, new, target):
    """The rules restated in another way: by distances, where the game uses dot products."""

    def apart(a, b):
        return sum((x - y) ** 2 for x, y in zip(a, b, strict=True))

    before, after, step = apart(old, target), apart(new, target), apart(old, new)
    if mode == "absolute":
        return "exact" if not after else "near" if math.sqrt(after) <= 2 else "far"
    if not step:
        return "still"
    return "farther" if after >= before + step else "closer" if before >= after + step else "passed"


def brute_force(mode, size, blind, guesses, target):
    def screen(point):
        return [
            (
                [hint(mode, [o], [n], [p]) for o, n, p in zip(old, new, point, strict=True)],
                hint(mode, old, new, point),
                blind or f"{math.dist(new, point):.2f}",
                new == point,
            )
            for old, new in zip([guesses[0], *guesses], guesses, strict=False)
        ]

    seen = screen(target)
    return [point for point in product(range(size), repeat=len(target)) if screen(point) == seen]


@pytest.mark.parametrize("mode", ["relative", "absolute"])
@pytest.mark.parametrize("blind", [0, 1])
@pytest.mark.parametrize(("axes", "size", "turns"), [(2, 10, 6), (3, 10, 4), (2, 100, 2)])
def test_counts_equal_brute_force(mode, blind, axes, size, turns):
    random = Random(f"{mode}{blind}{axes}{size}")
    points = random.sample(list(product(range(size), repeat=axes)), turns + 1)
    target, *guesses = points
    review = GAME.coach(euclidle(target, mode, size=size, blind=blind), list(map(Move, guesses)))
    assert len(review.steps) == turns
    for turn, step in enumerate(review.steps):
        possible = brute_force(mode, size, blind, guesses[: turn + 1], target)
        assert step.count == len(possible)
        assert target in step.points
        assert set(step.points) <= set(possible)
        assert len(step.points) == min(step.count, 1000)
        if step.better and size == 10:
            instead = [*guesses[:turn], step.better.guess]
            assert step.better.count == len(brute_force(mode, size, blind, instead, target))


def test_a_wasted_guess_gets_a_better_one_and_the_win_does_not():
    moves = [Move(point) for point in [(0, 0, 0), (9, 0, 0), (0, 9, 0), (5, 5, 5), (3, 1, 4)]]
    *_, wasted, winning = GAME.coach(euclidle((3, 1, 4)), moves).steps
    assert wasted.before == 1
    assert wire(wasted.better) == {"guess": [3, 1, 4], "count": 1, "wins": True}
    assert (winning.points, winning.better) == (((3, 1, 4),), None)


def test_the_largest_space_reviewed_has_100_000_points():
    assert GAME.coach(euclidle((1, 2, 3, 4, 5)), []).total == 100_000
    assert wire(GAME.coach(euclidle(size=100), [Move((1, 2, 3))])) == {
        "kind": "too_large",
        "total": 1_000_000,
        "limit": 100_000,
    }
