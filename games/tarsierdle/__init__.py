"""Tarsierdle: solve three words, or draw a face with their colours."""

from games.tarsierdle.game import Tarsierdle

RULES = (Tarsierdle(),)
