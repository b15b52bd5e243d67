"""A stream of random numbers that is plain data. Each enemy has his own, so one man's luck never shifts another's."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


@dataclass(slots=True)
class Dice:
    seed: str
    rolls: int = 0

    def roll(self) -> float:
        """From 0 up to, but not including, 1."""
        self.rolls += 1
        digest = blake2b(f"{self.seed}/{self.rolls}".encode(errors="replace"), digest_size=6).digest()
        return int.from_bytes(digest) / 2**48

    def between(self, least: float, most: float) -> float:
        return least + (most - least) * self.roll()

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.roll() * len(choices))]
