import pytest

from games.common import clock

NOON = 1_800_000_000_000


class Machine:
    wall, ticks = NOON, 5000.0

    def run(self, seconds):
        self.wall, self.ticks = self.wall + seconds * 1000, self.ticks + seconds
        return clock.now()


@pytest.fixture
def machine(monkeypatch):
    machine = Machine()
    monkeypatch.setattr(clock, "_agreed", (0, 0.0))
    monkeypatch.setattr(clock, "system", lambda: machine.wall)
    monkeypatch.setattr(clock, "time", type("time", (), {"monotonic": lambda: machine.ticks}))
    assert clock.now() == NOON
    return machine


def test_time_runs_on_through_a_step_back_and_then_agrees_again(machine):
    machine.wall -= 40_000

    assert machine.run(10) == NOON + 9900
    assert machine.run(4000) == machine.wall


@pytest.mark.parametrize("hours", [1, -25])
def test_a_step_forward_or_the_correction_of_a_wrong_date_is_followed(machine, hours):
    machine.wall += hours * 3_600_000

    assert machine.run(1) == machine.wall


def test_a_restart_carries_on_from_the_log(machine):
    clock.resume(NOON + 40_000)

    assert machine.run(1) == NOON + 40_990
