"""Replay codes and links, as docs/replay-format.md describes them."""

import os
import sys
from collections.abc import Iterable
from functools import cache
from textwrap import wrap
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
LONGEST_WAIT = 127  # ticks that seven bits hold; seven zeros pass as many without a flap
MAX_LINK_RUNS = 200
LONGEST_WORD = 250  # in a link, since chat programs cut longer ones

_PAIRS = [a + b for a in ALPHABET for b in ALPHABET]  # of ten bits each
_CHARACTERS = bytes(ord(ALPHABET[byte % 32]) for byte in range(256))  # by a byte's lowest five bits
_WAITS = ["", *("0000000" * (n // LONGEST_WAIT) + f"{n % LONGEST_WAIT + 1:07b}" for n in range(255))]
_PLACES = np.array([16, 8, 4, 2, 1], np.uint8)
_HEADER_SHIFTS = np.arange(35, -1, -7, dtype=np.uint64)


def encode(game: int, seed: int, waits: Iterable[int]) -> str:
    """Return the code of a run on standard rules."""
    bits = f"{game << 34 | seed << 2:038b}" + "".join([_WAITS[wait] for wait in waits])
    fives = np.frombuffer((bits + "0" * (-len(bits) % 5)).encode(), np.uint8).reshape(-1, 5)
    return _envelope((fives & 1).dot(_PLACES).tobytes().translate(_CHARACTERS).decode())


def encode_many(game: int, seeds: NDArray[np.uint64], waits: NDArray[np.uint8], counts: list[int]) -> list[str]:
    """Encode a run for each row of waits, which has a count of them, none over LONGEST_WAIT, and then zeros."""
    # With four bits before it the header is six groups of seven. Each character lies within two groups.
    groups = np.zeros((len(seeds), waits.shape[1] + 8), np.uint16)
    groups[:, :6], groups[:, 6:-2] = (seeds << 2 | game << 34)[:, None] >> _HEADER_SHIFTS & 127, waits
    group, bit = np.divmod(np.arange(4, 42 + 7 * waits.shape[1], 5, dtype=np.int32), 7)
    fives = (groups[:, :-1] << 7 | groups[:, 1:]).take(group, axis=1) >> 9 - bit
    text = fives.astype(np.uint8).tobytes().translate(_CHARACTERS).decode()
    starts = range(0, len(text), len(group))
    return [_envelope(text[at : at + (42 + 7 * count) // 5]) for at, count in zip(starts, counts, strict=True)]


def _envelope(body: str) -> str:
    length = len(body) + 14
    code = f"fp1{_PAIRS[length >> 10]}{_PAIRS[length & 1023]}{body}"
    crc = crc32(code.encode())
    return f"{code}{ALPHABET[crc >> 30]}{_PAIRS[crc >> 20 & 1023]}{_PAIRS[crc >> 10 & 1023]}{_PAIRS[crc & 1023]}"


def link(replays: str | Iterable[str | None], names: Iterable[object] | None = None, url: str | None = None) -> str:
    """Return the address at which a game shows some runs. Those on one course fly together.

    The game is the one at url, or else at $FLAPPY_URL, or else the one that `flappy serve` runs on this computer.
    A None is skipped with its name, so a vector environment's info["replay"] can be passed as it is.
    """
    codes = [replays] if isinstance(replays, str) else list(replays)
    labels = [None] * len(codes) if names is None else [names] if isinstance(names, str) else list(names)
    if len(labels) != len(codes):
        raise ValueError(f"give one name for each run: there are {len(labels)} for {len(codes)}")
    runs = [
        ("r=" + "-".join(wrap(code, LONGEST_WORD)), "" if name in (None, "") else f"&n={_escape(str(name))}")
        for code, name in zip(codes, labels, strict=True)
        if code
    ]
    if not 1 <= len(runs) <= MAX_LINK_RUNS:
        raise ValueError(f"a link holds 1 to {MAX_LINK_RUNS} runs, not {len(runs)}")
    (first_code, first_name), *others = runs
    page = (url or os.environ.get("FLAPPY_URL", "")).partition("#")[0].strip() or _local_game()
    address = f"{page}#{first_code}"
    if not others and not first_name:
        return address
    return f"{address}&of={len(runs)}{first_name}" + "".join(f"&{code}{name}" for code, name in others) + "&end"


@cache  # so that it is said once
def _local_game() -> str:
    print(
        "flappy_gym: links open only while `flappy serve` runs on this computer. To use a hosted game, set\n"
        "FLAPPY_URL to its address, as with os.environ['FLAPPY_URL'] = 'https://example.org/flappy/'.",
        file=sys.stderr,
    )
    return "http://127.0.0.1:8080/"


def _escape(name: str) -> str:
    return "".join(chr(byte) if bytes([byte]).isalnum() else f"%{byte:02X}" for byte in name.encode())
