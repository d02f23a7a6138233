"""Euclidle: find a hidden point."""

from games.euclidle.game import Euclidle

RULES = (Euclidle(),)
