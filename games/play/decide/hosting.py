"""What only the host may do, and who the host is."""

from games.play import commands, events
from games.play.decide import rounds, seating
from games.play.decide.draft import Draft
from games.rules import Refused


def as_host(draft: Draft, command: commands.HostCommand) -> None:
    draft.require_seat()
    seating.return_role(draft)
    club, now = draft.room.club, draft.now
    if draft.actor != club.host:
        raise Refused("not_host", "Only the host can do that.")
    match command:
        case commands.Configure():
            rounds.configure(draft, command.setup)
        case commands.Start():
            rounds.start(draft, round(command.countdown * 1000))
        case commands.End():
            rounds.end_early(draft)
        case commands.Settings():
            _change_settings(draft, command)
        case commands.Remove():
            _remove(draft, command)
        case commands.LiftBans():
            draft.record(events.BansLifted(now))
        case commands.HandOver():
            _require_member(draft, command.player)
            # A stand-in passes on only the stand-in's role.
            for_good = draft.actor in (club.keeper, club.creator) or club.keeper not in club.members
            draft.record(events.HostChanged(now, command.player, for_good))
        case commands.NewWatchLink():
            draft.record(events.WatchLinkReplaced(now, draft.dealer.key()))


def pass_host(draft: Draft, away: str | None) -> None:
    club = draft.room.club
    if club.host == away != draft.actor and draft.actor in club.members:
        draft.record(events.HostChanged(draft.now, draft.actor))


def _change_settings(draft: Draft, command: commands.Settings) -> None:
    room, club = draft.room, draft.room.club
    daily = room.race.puzzle.is_daily if room.race else room.setup.puzzle in ("daily", "archive")
    if command.open_boards and daily:
        raise Refused("daily", "Boards stay masked on a daily: others have yet to play it.")
    if club.solo and command.locked is False:
        raise Refused("solo", "This is a solo game. Make a room to race friends.")
    draft.record(
        events.SettingsChanged(
            draft.now,
            locked=club.locked if command.locked is None else command.locked,
            listed=club.listed if command.listed is None else command.listed,
            open_boards=club.open_boards if command.open_boards is None else command.open_boards,
            standing=club.follows is not None and command.standing is None,
        )
    )


def _remove(draft: Draft, command: commands.Remove) -> None:
    _require_member(draft, command.player)
    if command.player == draft.actor:
        raise Refused("bad_request", "To go yourself, leave the room.")
    if command.player == draft.room.club.creator:
        raise Refused("creator", "The room's creator cannot be removed.")
    draft.record(events.Removed(draft.now, command.player, command.ban))


def _require_member(draft: Draft, player: str) -> None:
    if player not in draft.room.club.members:
        raise Refused("no_such_player", "That player is not in this room.")
