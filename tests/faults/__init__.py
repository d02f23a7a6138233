"""Plays on two servers while their parts fail, and checks what docs/guarantees.md promises."""
