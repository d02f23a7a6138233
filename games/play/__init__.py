"""Attempts and rooms as pure functions of their events. Times are milliseconds since 1970."""
