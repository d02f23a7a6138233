"""Daphne, with limits, a graceful stop and a fast way to write frames.

This is the only part of the project that knows the insides of Daphne, Twisted or Autobahn.
"""

# Importing this installs Twisted's asyncio reactor, which must happen before any other does.
import daphne.server  # noqa: F401
