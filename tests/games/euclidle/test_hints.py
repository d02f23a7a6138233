from collections import Counter
from decimal import Decimal
from itertools import product

import pytest

from games.euclidle.hints import distance_text, hundredths
from games.euclidle.space import Space
from games.rules import start
from tests.games.rules.playing import cases, euclidle, guess, wire


@pytest.mark.parametrize("case", cases("euclidle"))
def test_worked_cases(case):
    spec = euclidle(case["target"], case["mode"], size=1000, guesses=12)
    position = guess(start(spec), *[row["guess"] for row in case["rows"]])
    assert wire(position.full.rows) == case["rows"]


def test_hint_counts_on_one_axis_and_the_distance_hint_agrees():
    line, counts = Space.of("relative", {}), Counter()
    for old, new, target in product(range(10), repeat=3):
        (hint,), distance_hint, _ = line.clue((old,), (new,), (target,))
        assert distance_hint == hint
        counts[hint] += 1
    assert counts == {"still": 100, "closer": 330, "farther": 330, "passed": 240}


def test_distances_are_rounded_exactly():
    for squared in [*range(3000), *range(3000, 5 * 999**2, 997)]:
        assert distance_text(hundredths(squared)) == f"{Decimal(squared).sqrt():.2f}"
