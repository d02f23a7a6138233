"""Teams: who is in which, and how they stand. They are numbered from 1."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from fractions import Fraction
from random import Random

from msgspec import Struct

from games.play.match import Finish
from games.play.room import RoomState


class Badge(Struct, frozen=True):
    name: str
    symbol: str
    colour: str  # dark enough for white text


BADGES = (
    Badge("Foxes", "🦊", "#c2410c"),
    Badge("Whales", "🐳", "#1d4ed8"),
    Badge("Frogs", "🐸", "#15803d"),
    Badge("Bats", "🦇", "#7e22ce"),
    Badge("Flamingos", "🦩", "#be185d"),
    Badge("Owls", "🦉", "#57534e"),
)


def deal(
    room: RoomState, count: int, random: Random, present: Container[str] | None = None
) -> dict[str, int]:
    """People are spread evenly, those who are there first. Then bots, then whoever sits out."""
    people = [player for player in room.members if player not in room.sitting_out]
    random.shuffle(people)
    people.sort(key=lambda player: present is not None and player not in present)
    order = (*people, *sorted(room.bots), *room.sitting_out) if count else ()
    return {player: 1 + seat % count for seat, player in enumerate(order)}


def sizes(room: RoomState) -> Counter[int]:
    racers = (player for player in (*room.members, *room.bots) if player not in room.sitting_out)
    return Counter(room.teams[player] for player in racers if player in room.teams)


def smallest(room: RoomState) -> int:
    return min(range(1, room.team_count + 1), key=sizes(room).__getitem__)


def points(count: int, rounds: Iterable[Sequence[Finish]]) -> dict[int, Fraction]:
    """Best first. Each round adds its racers' average, so sizes and latecomers do not matter."""
    totals = dict.fromkeys(range(1, count + 1), Fraction())
    for finishes in rounds:
        scores = defaultdict(list)
        for finish in finishes:
            if finish.team in totals:
                scores[finish.team].append(finish.points)
        for team, each in scores.items():
            totals[team] += Fraction(sum(each), len(each))
    return dict(sorted(totals.items(), key=lambda item: -item[1]))
