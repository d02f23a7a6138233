"""Hilo: guess a number, and be told to go higher or lower."""

from hilo.rules import Hilo

RULES = (Hilo(),)
