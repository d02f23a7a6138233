"""What time alone brings about for rooms with a chat, since nobody may be there to look."""

from collections.abc import Iterator

from django.db import transaction

from games.common import clock
from games.models import Chat, Post, Room
from games.play.puzzle import DAY
from games.rules import GAMES
from games.service import groups, outbox
from games.store.streams import Streams


def meet() -> None:
    now = clock.now()
    for chat in Chat.objects.filter(remind_at__lte=now):
        _remind(chat, now)
    for code in list(_owed_a_result(now)):
        groups.settle(code)


def _owed_a_result(now: int) -> Iterator[str]:
    """The rooms whose day has closed, or whose match's last round has run out of time."""
    chats = Chat.objects.filter(switched_off=False)
    rooms = Room.objects.filter(code__in=chats.values("room"), game__in=GAMES)
    yield from rooms.filter(counts_at__lte=now).values_list("code", flat=True)
    lately = clock.to_datetime(now - 2 * DAY)
    racing = rooms.filter(phase=Room.Phase.RACING, standing=False, changed_at__gt=lately)
    for room in map(Streams().room, racing.values_list("code", flat=True)):
        if room and room.running and room.match:
            last = len(room.match.played) + 1 == len(room.match.rounds)
            if last and room.running.deadline[0] <= now:
                yield room.code


@transaction.atomic
def _remind(chat: Chat, now: int) -> None:
    room, due_at = Streams().room(chat.pk), chat.remind_at
    assert room is not None
    assert due_at is not None
    following = outbox.next_reminder(room, now)
    # After a long stop, the one that is due may be weeks later than the one in the row.
    latest = outbox.next_reminder(room, now - outbox.NOTICE)
    claimed = Chat.objects.filter(pk=chat.pk, remind_at=due_at).update(remind_at=following)
    if claimed and latest and due_at <= latest <= now:
        outbox.queue(chat, Post.Kind.REMINDER, str(latest + outbox.NOTICE), latest)
