"""A room's regular time as an iCalendar file."""

import hashlib
from datetime import date, timedelta
from typing import TYPE_CHECKING, Any

from games.common import clock
from games.play.regular_time import LENGTH, RegularTime
from games.play.room import RoomState

if TYPE_CHECKING:
    from icalendar import Timezone

# Some readers go by a zone's past: with none, they take London for UTC.
FIRST_CLOCK_CHANGE = date(2000, 1, 1)
YEARS_AHEAD = 20


def write(room: RoomState, when: RegularTime, name: str, link: str) -> bytes:
    """Its id is the room's, so a calendar that is given a later file moves the event."""
    from icalendar import Alarm, Calendar, Event  # late, as few processes ever need it

    now = clock.now()
    start = when.local_after(now - LENGTH)
    event = Event.new(
        uid=hashlib.sha256(room.code.encode()).hexdigest()[:32],
        sequence=room.seq,
        stamp=clock.to_datetime(now),
        start=start,
        summary=f"Race in {name}",
        description=f"Join at {link}",
        url=link,
    )
    event.add("duration", LENGTH * clock.MILLISECOND)
    event.add("rrule", {"freq": "weekly", "byday": when.day[:2].upper()})
    alarm = Alarm.new(description="The race is in five minutes")
    alarm.add("action", "DISPLAY")
    alarm.add("trigger", timedelta(minutes=-5))
    event.add_component(alarm)
    parts = [_zone(when.zone, start.year), event]
    return bytes(Calendar.new(prodid="-//Puzzlerace//EN", subcomponents=parts).to_ical())


def _zone(name: str, year: int) -> "Timezone":
    from icalendar import Timezone

    last = date(year + YEARS_AHEAD, 1, 1)
    zone = Timezone.from_tzid(name, first_date=FIRST_CLOCK_CHANGE, last_date=last)
    # icalendar dates a step forward by the new clock, where RFC 5545 wants the old one.
    changes: list[Any] = zone.subcomponents
    for change in changes:
        step = change.TZOFFSETTO - change.TZOFFSETFROM
        if step > timedelta():
            later = [start - step for start, _ in change.rdates]
            change.DTSTART -= step
            if change.pop("rdate", None):
                change.add("rdate", later)
    return zone
