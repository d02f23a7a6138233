"""A room's results as a spreadsheet: a row for each racer and round, and no answers."""

import csv
import io
from collections.abc import Iterator
from datetime import date

from msgspec import Struct
from msgspec.structs import astuple

from games import models
from games.common.pacing import in_steps
from games.common.spreadsheets import inert
from games.play import bots, teams
from games.play.match import Finish, Match, Played
from games.play.room import RoomState, finishes_of
from games.projections.rounds import played_on
from games.stats.room_history import after_merges, named_today, states_between
from games.store.streams import Streams

STEP = 1000  # events or rows, between rests


class SheetRow(Struct, frozen=True, gc=False):
    round: int  # the room's; 0 for a daily that a group counted
    match: int | None  # the first in the file is 1
    match_round: int | None
    day: date
    game: str
    mode: str
    name: str
    team: str | None
    place: int | None
    result: str
    guesses: int | None
    seconds: float | None
    points: int
    bot: str


def of_room(code: str) -> bytes:
    room = Streams().room(code)
    assert room is not None
    return _as_csv(_rows(code, 1, room.seq))


def of_match(ended: models.EndedMatch) -> bytes:
    *_, last = states_between(ended.room_id, ended.first_seq, ended.last_seq)
    assert last.match is not None
    rounds = models.Round.objects.filter(key__in=[played.key for played in last.match.played])
    first = min(rounds.values_list("first_seq", flat=True), default=ended.first_seq)
    return _as_csv(row for row in _rows(ended.room_id, first, ended.last_seq) if row.match)


def _rows(code: str, first: int, last: int) -> Iterator[SheetRow]:
    ends: dict[str, RoomState] = {}  # the room as each round ended
    matches: dict[str, Match] = {}  # as each ended, or as it stands
    for room in in_steps(states_between(code, first, last), STEP):
        if room.race and room.race.ended:
            ends.setdefault(room.race.key, room)
        if room.match and room.in_match:
            matches[room.match.key] = room.match
    played = tuple(Played(key, finishes_of(room)) for key, room in ends.items())
    history, _ = after_merges(code, Match("", (), played))
    today = named_today(code, history.players)
    numbers = {key: number for number, key in enumerate(matches, start=1)}

    for each in history.played:
        room = ends[each.key]
        race, match = room.race, room.match
        assert race is not None
        left_out = today.hidden.union(race.strangers, matches[match.key].removed if match else ())
        for finish in each.finishes:
            if finish.player not in left_out:
                yield SheetRow(
                    round=room.number,
                    match=numbers[match.key] if match else None,
                    match_round=len(match.played) if match else None,
                    day=played_on(race),
                    game=room.setup.game,
                    mode=room.setup.mode,
                    name=inert(today.name_of(finish.player)),
                    team=teams.BADGES[finish.team - 1].name if finish.team else None,
                    place=finish.place,
                    result=_result(finish),
                    guesses=finish.guesses,
                    seconds=None if finish.elapsed is None else finish.elapsed / 1000,
                    points=finish.points,
                    bot="yes" if bots.is_bot(finish.player) else "no",
                )


def _result(finish: Finish) -> str:
    return "solved" if finish.won else "not solved" if finish.place else "did not play"


def _as_csv(rows: Iterator[SheetRow]) -> bytes:
    text = io.StringIO()
    sheet = csv.writer(text)
    sheet.writerow(SheetRow.__struct_fields__)
    sheet.writerows(map(astuple, in_steps(rows, STEP)))
    # Without the byte order mark, Excel reads it in the computer's own old code page.
    return text.getvalue().encode("utf-8-sig")
