"""Keeps a vector's environments off each other's seeds."""

import numpy as np
from numpy.typing import NDArray

_OWNER, _FIRST, _LAST = range(3)


class PlayedSeeds:
    """The seeds that each environment has played since it was given one.

    A stream of seeds counts upwards, so it is held as one run, however long it is.
    """

    def __init__(self) -> None:
        self._runs: NDArray[np.int64] = np.empty((0, 3), np.int64)

    def start(self, owner: int, seed: int) -> None:
        """Notes a seed that the caller chose, and forgets what that environment played before."""
        self._runs = np.vstack([self._runs[self._runs[:, _OWNER] != owner], [owner, seed, seed]])

    def claim(self, owner: int, seed: int) -> int:
        """Notes and gives this seed, or, if it has been played, one that follows from it and has not."""
        runs = self._runs
        if self._is_played(seed):
            chance = np.random.default_rng(seed)
            while self._is_played(seed):
                seed = int(chance.integers(2**32))
        continued = (runs[:, _LAST] == seed - 1) & (runs[:, _OWNER] == owner)
        if continued.any():
            runs[continued, _LAST] = seed
        else:
            self._runs = np.vstack([runs, [owner, seed, seed]])
        return seed

    def _is_played(self, seed: int) -> bool:
        return bool(((self._runs[:, _FIRST] <= seed) & (seed <= self._runs[:, _LAST])).any())
