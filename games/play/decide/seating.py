"""Coming, going, and choosing whether to race."""

from games.play import access, events
from games.play.decide import moves
from games.play.decide.draft import Draft
from games.rules import Refused

SEATS = 100
ENTRIES = 2 * SEATS  # a racer who leaves frees a seat, but stays in the round


def join(draft: Draft) -> None:
    club = draft.room.club
    access.admit(draft.room, access.Viewer(draft.actor, "room"))
    if draft.actor not in club.members and len(club.members) >= SEATS:
        raise Refused("room_full", f"This room is full: it has {SEATS} seats.")
    race = draft.room.running
    if race and draft.actor not in race.entries and len(race.entries) >= ENTRIES:
        raise Refused("room_full", "This round is full. Join once it has ended.")
    # Recorded even for someone already seated, so that the command's id is spent like any other.
    draft.record(events.Joined(draft.now, draft.actor))
    if club.host is None:
        draft.record(events.HostChanged(draft.now, draft.actor))
    return_role(draft)


def return_role(draft: Draft) -> None:
    """Acting in the room is as good a sign of being back as a socket is."""
    club = draft.room.club
    if draft.actor == club.keeper != club.host:
        draft.record(events.HostChanged(draft.now, draft.actor))


def leave(draft: Draft) -> None:
    draft.require_seat()
    draft.record(events.Left(draft.now, draft.actor))
    club = draft.room.club
    if club.host == draft.actor:
        heir = club.keeper if club.keeper in club.members else next(iter(club.members), None)
        draft.record(events.HostChanged(draft.now, heir))


def sit_out(draft: Draft) -> None:
    draft.require_seat()
    draft.require_lobby()
    draft.record(events.SatOut(draft.now, draft.actor))


def play(draft: Draft) -> None:
    draft.require_seat()
    if draft.actor == draft.room.setup.author:
        raise Refused("author", "You set this puzzle, so you watch this round.")
    if draft.room.phase(draft.now) == "over":
        raise Refused("round_over", "This round is over.")
    draft.record(events.Entered(draft.now, draft.actor))
    moves.begin_if_looking_counts(draft)


def take_seat(draft: Draft, guest: str, forfeit: int) -> None:
    club = draft.room.club
    if guest not in club.members:
        return
    if draft.actor in club.banned:
        draft.actor = guest
        leave(draft)
    else:
        draft.record(events.Merged(draft.now, guest, draft.actor, forfeit))
