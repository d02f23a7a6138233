"""What each post says. It is made of names, places and points, and never reads a puzzle."""

from collections.abc import Iterable

from django.conf import settings

from games.common import clock
from games.models import Chat, Post
from games.play.loaded import LoadedRoom
from games.play.match_text import results_lines
from games.play.regular_time import MINUTE
from games.play.room import RoomState
from games.rules import GAMES, stored_mode
from games.service.naming import with_names
from games.stats.match_results import match_results
from games.store.streams import Streams
from games.webhooks.messages import Message


def of(post: Post) -> Message | None:
    """None if it has been overtaken by events."""
    room = _room(post.chat)
    match post.kind:
        case Post.Kind.REMINDER:
            return _reminder(post, room)
        case Post.Kind.RACE:
            return _race(post, room)
        case Post.Kind.MATCH:
            return _match(post)
    return None


def test(chat: Chat) -> Message:
    lines = f"Hello from {room_name(_room(chat))}", "This is a test. Its news will arrive here."
    return _message(chat, lines, "Join in", f"/r/{chat.pk}")


def _reminder(post: Post, room: RoomState) -> Message | None:
    when, now, starts_at = room.regular_time, clock.now(), int(post.subject)
    if when is None or when.next_after(now) != starts_at:
        return None
    minutes = max(round((starts_at - now) / MINUTE), 1)
    lines = (
        f"{room_name(room)} races in {_count(minutes, 'minute')}",
        f"{when}, {when.place} time.",
    )
    return _message(post.chat, lines, "Join the race", f"/r/{room.code}")


def _race(post: Post, room: RoomState) -> Message | None:
    if not (room.running and room.running.key == post.subject):
        return None
    if room.match:
        what, playing = "match", _count(len(room.match.rounds), "round")
    else:
        game = GAMES[room.setup.game]
        what, playing = "race", f"{game.title} {stored_mode(game, room.setup.mode).title}"
    lines = (
        f"A {what} is starting in {room_name(room)}",
        f"{playing}, with {_count(len(room.running.entries), 'racer')} so far.",
    )
    return _message(post.chat, lines, f"Join the {what}", f"/r/{room.code}")


def _match(post: Post) -> Message:
    results = match_results(post.subject)
    lines = results_lines(results.name, results.match, results.teams)
    return _message(post.chat, lines, "Results and replays", f"/m/{post.subject}")


def room_name(room: RoomState) -> str:
    return f"{with_names(LoadedRoom(room, {})).name_of(room.creator)}’s room"


def _room(chat: Chat) -> RoomState:
    room = Streams().room(chat.pk)
    assert room is not None
    return room


def _message(chat: Chat, lines: Iterable[str], label: str, path: str) -> Message:
    site = settings.SITE_URL or chat.site
    return Message(tuple(lines), site + path if site else "", label)


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
