"""Sent after a commit, from whichever thread made it."""

from django.dispatch import Signal

committed = Signal()  # states: the new state of each stream that was appended to
player_changed = Signal()  # a name, a ban or a device's token changed
