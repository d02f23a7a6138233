"""The one write path: lock, load, decide, append, project, commit, then notify."""

import logging
from collections.abc import Sequence

from django.db import DatabaseError, InterfaceError, connection, transaction
from msgspec import Struct

from games import metrics, models, outages, projections, signals
from games.play import due
from games.play.decide import decide
from games.rules import Refused
from games.store import log, streams
from games.store.batch import Batch
from games.store.orders import SERVER, Order, locks
from games.store.reads import Reads

__all__ = ["FAILURES", "SERVER", "Commit", "Order", "commit", "unavailable", "write"]

logger = logging.getLogger(__name__)

FAILURES = (DatabaseError, InterfaceError)


class Commit(Struct, frozen=True):
    refusals: list[Refused | None]  # one an order; None where it is safely stored
    follow_ups: list[Order]  # to be written next, and harmless if they never are


def write(*orders: Order) -> None:
    """Write orders now and raise the first refusal. For code outside the event loop."""
    done = commit(orders)
    if done.follow_ups:
        commit(done.follow_ups)
    for refusal in done.refusals:
        if refusal:
            raise refusal


def commit(orders: Sequence[Order]) -> Commit:
    """Write orders in one transaction. One that is refused does not fail the others."""
    with metrics.commit_seconds.time():
        done = _commit_with_retry(orders)
    refused = sum(refusal is not None for refusal in done.refusals)
    metrics.commands.labels("accepted").inc(len(orders) - refused)
    metrics.commands.labels("refused").inc(refused)
    return done


def unavailable(error: BaseException | None = None) -> Refused:
    unnamed = Refused("unavailable", "The server could not save that. Trying again is safe.")
    return outages.refusal(error) or unnamed


def _commit_with_retry(orders: Sequence[Order]) -> Commit:
    # A second try gets past a dead connection or a lost race. Command ids make it safe.
    for _ in range(2):
        try:
            with transaction.atomic():
                return _write(orders)
        except FAILURES as error:
            refusal = unavailable(error)
            # Not the database's message, which can quote the row, answer included.
            name = type(error).__name__
            logger.warning("A batch of %d failed: %s. %s", len(orders), name, refusal.message)
            if not connection.in_atomic_block:
                connection.close()
    return Commit([refusal for _ in orders], [])


def _write(orders: Sequence[Order]) -> Commit:
    log.lock(locks(orders))
    batch = Batch(orders)
    reads = Reads(batch)
    refusals = [None if batch.has_stored(order) else _try(batch, reads, order) for order in orders]
    log.append(batch.rows)
    projections.project(batch.changes).save()
    if states := {change.stream: change.state for change in batch.changes}:
        transaction.on_commit(lambda: _notify(states))
    return Commit(refusals, batch.follow_ups())


def _try(batch: Batch, reads: Reads, order: Order) -> Refused | None:
    try:
        with batch.all_or_nothing():
            _settle(batch, reads, order)
            _decide(batch, reads, order)
            _settle(batch, reads, order)
    except Refused as refusal:
        return refusal.with_traceback(None)
    except FAILURES:
        raise
    except Exception:
        logger.exception("A %s command failed", type(order.command).__name__)
        return Refused("server_error", "Something went wrong on the server.")
    return None


def _decide(batch: Batch, reads: Reads, order: Order) -> bool:
    table = batch.table(order)
    changes = decide(table, order.command, reads.context(order, table))
    batch.keep(changes, order.actor, order.id)
    return bool(changes)


def _settle(batch: Batch, reads: Reads, order: Order) -> None:
    """Do whatever is due in the order's room, a step at a time."""
    while order.command.settles and (table := batch.table(order)):
        step = due.step(table, batch.now, order.present, attended=order.actor is not SERVER)
        if not (step and _decide(batch, reads, Order(order.room, SERVER, step))):
            return


def _notify(states: dict[str, streams.State]) -> None:
    streams.remember(states)
    signals.committed.send_robust(models.Event, states=states)
