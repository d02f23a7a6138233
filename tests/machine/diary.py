"""What the referee remembers of a group's days."""

from dataclasses import dataclass, field
from datetime import date, timedelta

from games.models import Result


@dataclass
class Diary:
    kinds: list = field(default_factory=list)  # such as "euclidle-absolute"
    day: str = ""  # the first that is still to count
    ends_at: int = 0
    at_midnight: tuple | None = None  # its members and kinds
    counted: set = field(default_factory=set)

    def before_event(self, at, members):
        if self.kinds and at >= self.ends_at and not self.at_midnight:
            self.at_midnight = list(members), self.kinds

    def follow(self, data):
        self.kinds = [f"{each['game']}-{each['mode']}" for each in data["dailies"]]
        self.day, self.ends_at = data["day"], data["ends_at"]

    def replace(self, player, *heir):
        if self.at_midnight and player in (members := self.at_midnight[0]):
            members.remove(player)
            members += heir

    def will_count(self, puzzle):
        day = puzzle.get("day", "")
        kinds = self.at_midnight[1] if self.at_midnight and day == self.day else self.kinds
        return day >= self.day and puzzle["id"] in (f"{kind}-{day}" for kind in kinds)

    def judge_daily(self, data, scored, merging):
        puzzle, placed = data["puzzle"], {each["player"] for each in data["placings"]}
        assert self.will_count(puzzle), "A daily that is not followed"
        assert data["at"] >= puzzle["closes_at"], "Counted before it closed"
        assert puzzle["id"] not in self.counted | scored, "Wrongly scored: counted twice"
        members = self.at_midnight[0]
        assert placed <= set(members), "Someone who was no member that day"
        assert merging or _finishers(members, [puzzle["id"]]) <= placed, "A member went uncounted"
        self.counted.add(puzzle["id"])

    def judge_day(self, data, scored, members, merging):
        """A merge counts what is owed first, so by its end there may be more results."""
        assert data["day"] == self.day
        day, (players, kinds) = date.fromisoformat(self.day), self.at_midnight
        while str(day) < data["next_day"]:
            missed = {f"{kind}-{day}" for kind in kinds} - self.counted - scored
            assert merging or not _finishers(players, missed), "A day went uncounted"
            day, players, kinds = day + timedelta(days=1), members, self.kinds
        self.day, self.ends_at, self.at_midnight = data["next_day"], data["ends_at"], None


def _finishers(players, puzzles):
    results = Result.objects.filter(player__in=players, puzzle__in=puzzles, on_time=True)
    return set(results.values_list("player", flat=True))
