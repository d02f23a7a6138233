"""Real threads, each with its own connection to the database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier

import pytest
from django.db import connection

from games.models import BlockedWord, Daily
from games.schedule import days, editing
from games.schedule.revising import Rejected
from games.schedule.slots import Slot
from games.service.writer import write
from tests.games.schedule.planning import ABSOLUTE, RELATIVE, load, march, stored

pytestmark = pytest.mark.django_db(transaction=True)

ROUNDS = 12


def at_once(*jobs):
    gate = Barrier(len(jobs))

    def run(job):
        try:
            gate.wait()
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def starter(world, kind=RELATIVE):
    """A job that starts a new room's race, and gives the answer that it was dealt."""
    host = world.player()
    code = world.room(host, game=kind.game, mode=kind.mode)
    order = world.order(host, code, "start", countdown=0)

    def start():
        write(order)
        return world.state(code).race.puzzle.spec.answer

    return start


def test_many_first_requests_of_a_day_give_one_puzzle(world):
    answers = at_once(*(starter(world) for _ in range(12)))
    assert set(answers) == {Daily.objects.get().answer}


def test_two_modes_made_at_once_do_not_share_their_answer(world):
    points = (" ".join(f"{n:03}") for n in range(2, 1000))
    BlockedWord.objects.bulk_create(BlockedWord(word=point) for point in points)
    for _ in range(ROUNDS):
        answers = at_once(starter(world, RELATIVE), starter(world, ABSOLUTE))
        assert sorted(answers) == ["0 0 0", "0 0 1"]
        world.wait(days=200)


def by_import(today, later):
    if load(f"{today},euclidle,relative,2 2 2", f"{later},euclidle,relative,1 1 1").errors:
        raise Rejected({})


# Each with what it leaves of today's 1 1 1 and a later day's 2 2 2, if it comes first.
EDITS = {
    "set": (
        lambda today, _: editing.set_answers("ed", {Slot(today, RELATIVE): "3 3 3"}),
        ("3 3 3", "2 2 2"),
    ),
    "swap": (lambda today, later: editing.move("ed", later, today, [RELATIVE]), ("2 2 2", "1 1 1")),
    "import": (by_import, ("2 2 2", "1 1 1")),
    "clear": (lambda today, _: editing.clear("ed", Slot(today, RELATIVE)), (None, "2 2 2")),
    "move": (
        lambda today, _: editing.move("ed", today, today.replace(year=2029), [RELATIVE]),
        (None, "2 2 2"),
    ),
}


@pytest.mark.parametrize(("edit", "edited"), EDITS.values(), ids=EDITS)
def test_an_edit_and_a_first_start_never_both_win(world, edit, edited):
    def try_edit():
        with suppress(Rejected):
            edit(today, later)
            return True

    for number in range(1, ROUNDS + 1):
        today, later = march(number), march(number).replace(year=2028)
        assert days.today() == today
        world.schedule("1 1 1", day=today)
        world.schedule("2 2 2", day=later)

        answer, saved = at_once(starter(world), try_edit)

        daily = Daily.objects.get(day=today)
        assert (daily.answer, daily.frozen) == (answer, True)
        by_hand = answer if daily.source == "hand" else None
        assert (by_hand, stored()[later, RELATIVE]) == (edited if saved else ("1 1 1", "2 2 2"))
        world.wait(days=1)
