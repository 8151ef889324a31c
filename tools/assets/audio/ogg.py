"""Ogg Vorbis files that are the same, byte for byte, each time."""

import io
import struct

import soundfile

from tools.assets.audio.waves import RATE, Wave

LOOPING = '[remap]\n\nimporter="oggvorbisstr"\ntype="AudioStreamOggVorbis"\n\n[params]\n\nloop=true\n'
"""The import settings of a track or a loop."""

EFFECT_QUALITY = 0.3
TRACK_QUALITY = 0.1
"""Lower, because music is the largest part of the pack."""
BLOCK_FRAMES = 4096
SERIAL_AT = 14
CHECKSUM_AT = 22
HEADER_BYTES = 27


def ogg(wave: Wave, quality: float = EFFECT_QUALITY) -> bytes:
    file = io.BytesIO()
    with soundfile.SoundFile(file, "w", RATE, wave.ndim, format="OGG", compression_level=1 - quality) as out:
        # The encoder copies each write onto the stack, which a whole track would overflow.
        for start in range(0, len(wave), BLOCK_FRAMES):
            out.write(wave[start : start + BLOCK_FRAMES])
    return _with_fixed_serial(file.getvalue())


def _with_fixed_serial(stream: bytes) -> bytes:
    """The encoder stamps every page with a serial number that it draws by chance."""
    pages = bytearray()
    while (start := len(pages)) < len(stream):
        table = start + HEADER_BYTES
        body = table + stream[table - 1]
        page = bytearray(stream[start : body + sum(stream[table:body])])
        struct.pack_into("<I", page, SERIAL_AT, 1)
        struct.pack_into("<I", page, CHECKSUM_AT, 0)
        struct.pack_into("<I", page, CHECKSUM_AT, _checksum(page))
        pages += page
    return bytes(pages)


def _checksum(page: bytearray) -> int:
    """Ogg's CRC-32 takes the highest bit first, unlike zlib's."""
    remainder = 0
    for byte in page:
        remainder ^= byte << 24
        for _ in range(8):
            remainder = (remainder << 1) ^ (0x104C11DB7 if remainder & 0x80000000 else 0)
    return remainder
