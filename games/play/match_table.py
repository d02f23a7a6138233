"""Who leads a match, and who earns its awards. All of it follows from the rounds' results."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from games.play.bots import is_bot
from games.play.match import Match
from games.play.places import shared_places

TIE_BREAK = "Ties go to more rounds won, then to less time in all."


class Total(Struct):
    points: int = 0
    firsts: int = 0
    spare: int = 0  # milliseconds left on the clock at each solve, so a miss takes the whole limit
    rank: int = 0  # shared by equals

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.points, self.firsts, self.spare

    @property
    def place(self) -> int | None:
        return self.rank if self.points else None


class Award(Struct, frozen=True):
    kind: Literal["fastest", "fewest", "comeback"]
    player: str
    figure: int  # milliseconds, guesses, or places climbed
    round: int  # in which it was won, or after which they stood lowest


def table(match: Match, players: Sequence[str], rounds: int | None = None) -> dict[str, Total]:
    """These players' totals, best first, after so many of the rounds played."""
    totals = {player: Total() for player in players}
    for setup, played in zip(match.rounds, match.played[:rounds], strict=False):
        for finish in played.finishes:
            if finish.won and (total := totals.get(finish.player)):
                total.points += finish.points
                total.firsts += finish.came_first
                total.spare += max(1000 * (setup.time_limit or 0) - (finish.elapsed or 0), 0)
    best_first = sorted(totals.items(), key=lambda item: item[1].merit, reverse=True)
    ranks = shared_places(total.merit for _, total in best_first)
    for (_, total), rank in zip(best_first, ranks, strict=True):
        total.rank = rank
    return dict(best_first)


def awards(match: Match, players: Sequence[str]) -> Iterator[Award]:
    """For people only."""
    people = {player for player in players if not is_bot(player)}
    solves = [
        (finish.elapsed or 0, finish.guesses or 0, number, finish.player)
        for number, played in enumerate(match.played, start=1)
        for finish in played.finishes
        if finish.won and finish.player in people
    ]
    if solves:
        elapsed, _, number, player = min(solves)
        yield Award("fastest", player, elapsed, number)
        _, guesses, number, player = min(solves, key=lambda solve: (solve[1], solve))
        yield Award("fewest", player, guesses, number)
    if climbs := [climb for climb in _climbs(match, players) if climb.player in people]:
        yield max(climbs, key=lambda climb: climb.figure)


def _climbs(match: Match, players: Sequence[str]) -> Iterator[Award]:
    """Best placed first. Arriving late is no setback to come back from."""
    earlier = [table(match, players, rounds) for rounds in range(1, len(match.played))]
    raced = [{finish.player for finish in played.finishes} for played in match.played]
    for player, final in table(match, players).items():
        for number, (then, field) in enumerate(zip(earlier, raced, strict=False), start=1):
            if player in field and then[player].rank > final.rank:
                yield Award("comeback", player, then[player].rank - final.rank, number)
