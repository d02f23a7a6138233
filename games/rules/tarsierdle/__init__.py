"""Tarsierdle: solve three words, or draw a face with their colours."""

from games.rules.tarsierdle.game import Tarsierdle

__all__ = ["Tarsierdle"]
