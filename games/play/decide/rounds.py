"""Opening, starting and ending rounds."""

from msgspec.structs import replace

from games.play import commands, due, events, room, setups, standings
from games.play.decide import moves
from games.play.decide.draft import Change, Dealer, Draft
from games.play.puzzle import Setup
from games.play.table import Table
from games.rules import Refused

PODIUM_POINTS = (3, 2)  # every later winner gets one


def open_room(code: str, actor: str, command: commands.Open, now: int, dealer: Dealer) -> Draft:
    setup, solo = dealer.setup(command.setup, actor), command.solo
    if solo and (setup.standing or setup.author):
        raise Refused("bad_setup", "That kind of round needs a room with other players.")
    club = events.Club(code, dealer.key(), actor, actor, actor, (actor,), solo=solo, locked=solo)
    opened = events.Opened(now, club, setup)
    state = room.evolve(None, opened, 1)
    draft = Draft(Table(state, {}), actor, now, dealer)
    draft.changes.append(Change(room.stream_of(code), opened, state))
    _start_unattended(draft)
    return draft


def configure(draft: Draft, order: commands.SetupOrder) -> None:
    draft.require_lobby()
    draft.record(events.Configured(draft.now, draft.dealer.setup(order, draft.actor)))
    _start_unattended(draft)


def start(draft: Draft, countdown: int) -> None:
    draft.require_lobby()
    club, setup = draft.room.club, draft.room.setup
    watching = () if setup.standing else (*club.sitting_out, setup.author)
    racers = tuple(player for player in club.members if player not in watching)
    if not racers:
        raise Refused("no_racers", "Nobody is racing yet. Invite someone first.")
    deal = draft.dealer.deal(draft.room)
    ghosts = tuple(player for player in deal.ghosts if player not in racers)
    draft.attempts = dict(deal.attempts)
    draft.record(
        events.RoundStarted(
            draft.now, draft.dealer.key(), deal.puzzle, draft.now + countdown, racers, ghosts
        )
    )


def rematch(draft: Draft) -> None:
    draft.require_seat()
    if draft.room.phase(draft.now) != "over":
        raise Refused("not_over", "A rematch can start once this round is over.")
    _open_round(draft, setups.for_rematch(draft.room.setup))


def visit(draft: Draft) -> None:
    follows = draft.room.club.follows
    if follows and draft.actor in draft.room.club.members and due.turn(draft.table, draft.now):
        if draft.room.running:
            _end(draft, draft.now, "closed")
        _open_round(draft, follows)


def end_early(draft: Draft) -> None:
    if draft.room.race is None:
        raise Refused("not_started", "The race has not started yet.")
    if not draft.room.running:
        raise Refused("round_over", "This round is already over.")
    _end(draft, draft.now, "host")


def settle(draft: Draft) -> None:
    if ending := due.ending(draft.table, draft.now):
        _end(draft, *ending)


def close(draft: Draft) -> None:
    if draft.room.running:
        _end(draft, draft.now, "closed")
    draft.record(events.Closed(draft.now))


def _open_round(draft: Draft, setup: Setup) -> None:
    club = draft.room.club
    score = {player: club.score[player] for player in club.members if player in club.score}
    number = draft.room.number + (draft.room.race is not None)
    draft.record(events.RoundOpened(draft.now, replace(club, score=score), setup, number))
    draft.attempts = {}
    _start_unattended(draft)


def _start_unattended(draft: Draft) -> None:
    """Solo and standing rounds have nobody to wait for."""
    if draft.room.club.solo or draft.room.setup.standing:
        start(draft, 0)
        moves.begin_if_looking_counts(draft)


def _end(draft: Draft, at: int, reason: events.EndReason) -> None:
    state, race = draft.room, draft.room.race
    assert race is not None
    # A daily may have gone on elsewhere between the deadline and now.
    then = {p: past for p, attempt in draft.attempts.items() if (past := attempt.as_at(at))}
    table = Table(state, then)
    lanes = [standings.lane_of(table, p, at, None) for p in state.players if p not in state.removed]
    scores = race.puzzle.id not in state.club.scored
    placings: list[events.Placed] = []
    for lane in standings.ranked(lanes, state.setup.ranking):
        if lane.attempt:
            place, won = len(placings), lane.status == "won"
            points = PODIUM_POINTS[place] if place < len(PODIUM_POINTS) else 1
            placings.append(
                events.Placed(lane.player, lane.attempt.seq, won, points if won and scores else 0)
            )
    draft.record(events.RoundEnded(at, reason, tuple(placings)))

    if not race.puzzle.is_daily:
        for player in race.entries:
            attempt = draft.attempts.get(player)
            if attempt and not attempt.ending and not attempt.superseded:
                draft.record_step(player, events.Stopped(max(at, attempt.at)))
