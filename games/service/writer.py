"""The one write path: lock, load, decide, append, project, commit, then notify."""

import logging
from collections.abc import Sequence

from django.db import DatabaseError, InterfaceError, connection, transaction
from msgspec import Struct

from games import models, projections
from games.common import metrics, outages, signals
from games.common.errors import Refused
from games.play import due
from games.play.decide import decide
from games.service.batch import Batch
from games.service.envelopes import SERVER, Envelope, locks_for
from games.service.reads import Reads
from games.store import locks, log, streams

__all__ = ["FAILURES", "SERVER", "Commit", "Envelope", "commit", "unavailable", "write"]

logger = logging.getLogger(__name__)

FAILURES = (DatabaseError, InterfaceError)


class Commit(Struct, frozen=True):
    refusals: list[Refused | None]  # one an order; None where it is safely stored
    follow_ups: list[Envelope]  # to be written next, and harmless if they never are


def write(*envelopes: Envelope) -> None:
    """Write orders now and raise the first refusal. For code outside the event loop."""
    done = commit(envelopes)
    if done.follow_ups:
        commit(done.follow_ups)
    for refusal in done.refusals:
        if refusal:
            raise refusal


def commit(envelopes: Sequence[Envelope]) -> Commit:
    """Write orders in one transaction. One that is refused does not fail the others."""
    with metrics.commit_seconds.time():
        done = _commit_with_retry(envelopes)
    refused = sum(refusal is not None for refusal in done.refusals)
    metrics.commands.labels("accepted").inc(len(envelopes) - refused)
    metrics.commands.labels("refused").inc(refused)
    return done


def unavailable(error: BaseException | None = None) -> Refused:
    unnamed = Refused("unavailable", "The server could not save that. Trying again is safe.")
    return outages.refusal(error) or unnamed


def _commit_with_retry(envelopes: Sequence[Envelope]) -> Commit:
    # A second try gets past a dead connection or a lost race. Command ids make it safe.
    for _ in range(2):
        try:
            with transaction.atomic():
                return _write(envelopes)
        except FAILURES as error:
            refusal = unavailable(error)
            # Not the database's message, which can quote the row, answer included.
            name = type(error).__name__
            logger.warning("A batch of %d failed: %s. %s", len(envelopes), name, refusal.message)
            if not connection.in_atomic_block:
                connection.close()
    return Commit([refusal for _ in envelopes], [])


def _write(envelopes: Sequence[Envelope]) -> Commit:
    locks.take(locks_for(envelopes))
    batch = Batch(envelopes)
    reads = Reads(batch)
    refusals = [
        None if batch.has_stored(envelope) else _try(batch, reads, envelope)
        for envelope in envelopes
    ]
    log.append(batch.rows)
    projections.project(batch.changes).save()
    if states := {change.stream: change.state for change in batch.changes}:
        transaction.on_commit(lambda: _notify(states))
    return Commit(refusals, batch.follow_ups())


def _try(batch: Batch, reads: Reads, envelope: Envelope) -> Refused | None:
    try:
        with batch.all_or_nothing():
            _settle(batch, reads, envelope)
            _decide(batch, reads, envelope)
            _settle(batch, reads, envelope)
    except Refused as refusal:
        return refusal.with_traceback(None)
    except FAILURES:
        raise
    except Exception:
        logger.exception("A %s command failed", type(envelope.command).__name__)
        return Refused("server_error", "Something went wrong on the server.")
    return None


def _decide(batch: Batch, reads: Reads, envelope: Envelope) -> bool:
    loaded = batch.loaded(envelope)
    changes = decide(loaded, envelope.command, reads.context(envelope, loaded))
    batch.keep(changes, envelope.actor, envelope.id)
    return bool(changes)


def _settle(batch: Batch, reads: Reads, envelope: Envelope) -> None:
    """Do whatever is due in the order's room, a step at a time."""
    while envelope.command.settles and (loaded := batch.loaded(envelope)):
        step = due.step(loaded, batch.now, envelope.present, attended=envelope.actor is not SERVER)
        if not (step and _decide(batch, reads, Envelope(envelope.room, SERVER, step))):
            return


def _notify(states: dict[str, streams.State]) -> None:
    streams.remember(states)
    signals.committed.send_robust(models.Event, states=states)
