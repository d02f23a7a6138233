"""What time alone brings about for rooms with a chat, since nobody may be there to look."""

from django.db import transaction

from games.common import clock
from games.models import Chat, Post
from games.service import outbox
from games.store.streams import Streams


def meet() -> None:
    now = clock.now()
    for chat in Chat.objects.filter(remind_at__lte=now):
        _remind(chat, now)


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
