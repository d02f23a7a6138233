"""Text that many viewers share is deflated once: deflated pieces can simply be joined."""

import struct
import zlib
from collections.abc import Sequence
from functools import cached_property

GZIP_HEADER = b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
LAST_BLOCK = b"\x03\x00"


class Piece:
    def __init__(self, text: bytes) -> None:
        self.text = text

    @cached_property
    def deflated(self) -> bytes:
        return deflate(self.text)


def deflate(text: bytes) -> bytes:
    """Blocks that others may follow. Setting up a large window would cost more than the work."""
    bits = min(max(len(text).bit_length(), 10), zlib.MAX_WBITS)
    deflater = zlib.compressobj(wbits=-bits, memLevel=bits - 7)
    return deflater.compress(text) + deflater.flush(zlib.Z_SYNC_FLUSH)


def gzipped(pieces: Sequence[Piece]) -> bytes:
    checksum = 0
    for piece in pieces:
        checksum = zlib.crc32(piece.text, checksum)
    trailer = struct.pack("<II", checksum, sum(len(piece.text) for piece in pieces))
    return b"".join([GZIP_HEADER, *(piece.deflated for piece in pieces), LAST_BLOCK, trailer])
