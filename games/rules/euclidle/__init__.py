"""Euclidle: find a hidden point."""

from games.rules.euclidle.game import Euclidle

__all__ = ["Euclidle"]
