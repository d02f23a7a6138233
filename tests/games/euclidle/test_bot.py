"""How well the bot plays, and that its notes never rule out the answer."""

from math import dist
from random import Random
from statistics import median

import pytest

from games.euclidle import notes
from games.euclidle.game import Euclidle
from games.euclidle.space import Space
from games.rules import LEVELS, Spec

GAME = Euclidle()


def winning_times(mode, options, level, games):
    times = []
    for random in map(Random, range(games)):
        answer = GAME.generate(mode, options, random, ())
        position = GAME.start(Spec(GAME.name, mode, answer, options, GAME.version))
        bot, time = GAME.bot(mode, options, level, random), 0
        while not position.outcome:
            turn = bot.turn(position.full)
            position, time = position.play(turn.move), time + turn.pause
        if position.outcome == "won":
            times.append(time)
    return times


@pytest.mark.parametrize("mode", ["relative", "absolute"])
def test_the_levels_are_clearly_apart_and_par_is_the_middle_one(mode):
    easy, medium, hard = (winning_times(mode, {}, level, 100) for level in LEVELS)
    assert 50 < len(easy) < 85 < len(medium) <= len(hard)
    assert median(easy) > 1.4 * median(medium) > 1.4 * 1.4 * median(hard)
    assert median(medium) == pytest.approx(1000 * GAME.par(mode).seconds, rel=0.2)


@pytest.mark.parametrize("rung", GAME.ladder, ids=lambda rung: rung.name)
def test_each_rung_can_be_won_by_reasoning(rung):
    assert len(winning_times(rung.mode, rung.options, "hard", 30)) >= 29


@pytest.mark.parametrize("mode", ["relative", "absolute"])
def test_notes_on_a_hint_keep_just_the_values_that_would_give_it(mode):
    space, random = Space.of(mode, {}), Random(0)
    for _ in range(300):
        values = sorted(random.sample(range(10), 7))
        old, new = random.choices(range(10), k=2)
        hint = space.axis_hint(old, new, random.choice(values))
        fitting = [value for value in values if space.axis_hint(old, new, value) == hint]
        assert notes.fitting_hint(space, values, old, new, hint) == fitting


def test_rounded_distances_never_rule_out_the_answer():
    random, values = Random(0), list(range(1000))
    for _ in range(300):
        target, first = (tuple(random.choices(values, k=5)) for _ in range(2))
        second = ((first[0] + random.choice((1, 500))) % 1000, *first[1:])
        before, after = (round(dist(guess, target), 2) for guess in (first, second))
        assert target[0] in notes.fitting_step(values, first[0], second[0], before, after)
        last_unknown = [*([value] for value in target[:4]), values]
        narrowed = notes.fitting_distance(last_unknown, first, before)[4]
        assert target[4] in narrowed
        assert len(narrowed) < 20
