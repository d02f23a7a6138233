"""A racer's own moves. They touch one attempt and never the room."""

from games import rules
from games.play import commands, events
from games.play.decide.draft import Draft
from games.play.room import Race
from games.rules import Refused


def move(draft: Draft, command: commands.MoveCommand) -> None:
    race = _race_for(draft, command)
    attempt = draft.attempts.get(draft.actor)
    if attempt and attempt.ending:
        raise Refused("finished", "You have already finished this puzzle.")
    if not attempt and race.entries[draft.actor] is None:
        raise Refused("not_started", "Press Play first.")

    position = attempt.position if attempt else race.opening
    step: events.Step
    match command:
        case commands.Guess():
            step = events.Guessed(draft.now, position.admit(command.guess, command.board))
        case commands.Clear():
            position.admit_clear(command.board)
            step = events.Cleared(draft.now, command.board)
        case commands.Resign():
            step = events.Resigned(draft.now)
    # An attempt begins with its first move, so merely being seated uses up nothing.
    _begin(draft, race)
    draft.record_step(draft.actor, step)


def begin_if_looking_counts(draft: Draft) -> None:
    """Begin the actor's attempt before any move, where opening the puzzle is already playing it.

    A mode that shows its answer can be worked out before the first guess. A puzzle that has been
    played before is revealed in replays, except to those who are playing it.
    """
    race, setup = draft.room.running, draft.room.setup
    if not race or race.entries.get(draft.actor) is None:
        return
    mode = rules.find_mode(rules.find_game(setup.game), setup.mode)
    if race.puzzle.is_open_daily(draft.now):
        counts = mode.shows_answer
    else:
        counts = setup.puzzle in ("archive", "challenge")
    if counts:
        _begin(draft, race)


def _begin(draft: Draft, race: Race) -> None:
    clock = race.entries[draft.actor]
    if draft.actor not in draft.attempts and clock is not None:
        began = events.Began(draft.now, draft.actor, race.puzzle, clock, draft.dealer.key())
        draft.record_step(draft.actor, began)


def _race_for(draft: Draft, command: commands.MoveCommand) -> Race:
    draft.require_seat()
    room, race = draft.room, draft.room.race
    if command.round is not None and command.round != room.number:
        raise Refused("round_over", "That was meant for another round.")
    if race and (race.ended or draft.now >= race.deadline[0]):
        raise Refused("round_over", "This round is over.")
    if race is None or draft.now < race.starts_at:
        raise Refused("not_started", "The race has not started yet.")
    if draft.actor not in race.entries:
        raise Refused("not_racing", "You are watching this round.")
    return race
