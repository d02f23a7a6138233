"""A guest signs in to an account, and two players' attempts become one player's."""

from games.play import events
from games.play.attempt import Attempt
from games.play.decide.draft import Change, step


def take_attempt(guests: Attempt | None, own: Attempt | None, heir: str, now: int) -> list[Change]:
    """The attempt begun first counts."""
    if guests is None or guests.superseded:
        return []
    changes = [step(guests, events.Superseded(now, heir))]
    kept, dropped = own, guests
    if own is None or guests.began.at < own.began.at:
        changes.append(step(own, events.Adopted(now, heir, guests.history())))
        adopted = changes[-1].state
        assert isinstance(adopted, Attempt)
        if own is None:
            return changes
        kept, dropped = adopted, own
    # Finishing the other attempt showed the answer, so carrying on would be a second go.
    if kept and dropped.ending and not kept.ending:
        changes.append(step(kept, events.Stopped(now)))
    return changes
