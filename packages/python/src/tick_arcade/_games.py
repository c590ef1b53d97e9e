"""Environments in one or more children, as arrays. Both sorts of environment play through this."""

import base64
import math
import os
import struct
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from ._child import Child, GameError, NodeError, bytes_message, json_message
from ._options import FilePath, expect_choice, order_of

RESET, STAY = -1, -2
"""These may stand in an action's place."""

_LARGEST_SEED = 2**53 - 1
_FIRST_COUNT = 5


class Games:
    """After an interrupt, a fork or a child's death, the episodes are lost, and `reset` starts anew."""

    def __init__(
        self, game: FilePath, options: Mapping[str, Any], render_mode: str | None, count: int, workers: int
    ) -> None:
        expect_choice("render_mode", render_mode, (None, "rgb_array"))
        self.count = count
        self._order = order_of(game, options)
        self._folder = os.getcwd()
        self._shares = [range(count * n // workers, count * (n + 1) // workers) for n in range(workers)]
        self._children: list[Child] = []
        self._is_playing = False
        facts = self._start()

        self.phases: list[str] = facts[0]["phases"]
        self.counts: list[str] = facts[0]["counts"]
        self.channels: tuple[str, ...] = tuple(facts[0]["channels"])
        self.vector_names: tuple[str, ...] = tuple(facts[0]["vector"])
        self.action_names = _action_names(facts[0]["buttons"], facts[0]["actions"])
        self.steps_per_second: float = facts[0]["ticks_per_second"] / self._order.get("frameSkip", 1)
        self._shape: tuple[int, ...] = tuple(facts[0]["shape"])
        self._buffers = [memoryview(bytearray(own["bytes"])) for own in facts]
        self._parts = [self._split(*own) for own in zip(self._buffers, self._shares, strict=True)]

    def observation_space(self) -> spaces.Space[Any]:
        cells = spaces.Box(0, 255 if "pixels" in self._order else 1, self._shape, np.uint8)
        if not self.vector_names:
            return cells
        return spaces.Dict(grid=cells, vector=spaces.Box(-1, 1, (len(self.vector_names),), np.float32))

    def reset(
        self,
        seeds: Sequence[int | None],
        levels: Sequence[int | None],
        chance: np.random.Generator,
        mask: Sequence[bool] | None = None,
    ) -> None:
        """An environment that has never had a seed gets one from `chance`."""
        self._revive()
        if mask is not None and not all(mask):
            self._expect_playing()
        if not self._is_playing and None in seeds:
            first = int(chance.integers(2**32))
            seeds = [first + index if seed is None else seed for index, seed in enumerate(seeds)]
        for seed in seeds:
            if seed is not None and not (isinstance(seed, int | np.integer) and 0 <= seed <= _LARGEST_SEED):
                raise ValueError(f"a seed must be a whole number from 0 to {_LARGEST_SEED}, not {seed!r}")
        starts = [
            {name: value for name, value in (("seed", seed), ("level", level)) if value is not None}
            if mask is None or mask[index]
            else None
            for index, (seed, level) in enumerate(zip(seeds, levels, strict=True))
        ]
        messages = [json_message({"ask": "reset", "starts": starts[s.start : s.stop]}) for s in self._shares]
        # A refusal may come when only some have been reset.
        self._is_playing = False
        self._exchange(self._children, messages, self._buffers)
        self._is_playing = True

    def step(self, actions: bytes) -> None:
        """Takes a 32-bit action for each environment."""
        self._expect_playing()
        messages = [bytes_message(actions[4 * share.start : 4 * share.stop]) for share in self._shares]
        self._exchange(self._children, messages, self._buffers)

    def numbers(self) -> NDArray[np.float64]:
        """A row for each environment: reward, terminated, truncated, phase, progress, `counts`. No copy."""
        return self._joined(0)

    def seed_of(self, index: int) -> int:
        return int(self.numbers()[index, _FIRST_COUNT + self.counts.index("seed")])

    def observations(self) -> Any:
        """The latest observations, in new arrays."""
        cells = self._joined(2)
        if "pixels" in self._order:
            return cells.reshape(self.count, *self._shape).copy()
        grids = np.unpackbits(cells, axis=1, count=math.prod(self._shape)).reshape(self.count, *self._shape)
        return {"grid": grids, "vector": self._joined(1).copy()} if self.vector_names else grids

    def expert_actions(self) -> list[int]:
        self._expect_playing()
        answers = self._exchange(self._children, [json_message({"ask": "expert"})] * len(self._children))
        return [action for answer in answers for action in answer]

    def save_replay(self, index: int, path: FilePath) -> None:
        Path(path).write_bytes(self._ask("replay", index).encode())

    def render(self, index: int) -> NDArray[np.uint8]:
        answer = self._ask("render", index)
        width, height = struct.unpack_from("<II", answer)
        return np.ndarray((height, width, 3), np.uint8, answer, offset=8)

    def clone(self) -> bytes:
        """Saves a lone environment."""
        return bytes(self._ask("clone", 0))

    def restore(self, state: bytes) -> None:
        message = json_message({"ask": "restore", "index": 0, "state": base64.b64encode(state).decode()})
        self._revive()
        self._exchange(self._children, [message], self._buffers)
        self._is_playing = True

    def close(self) -> None:
        self._is_playing = False
        for child in self._children:
            child.close()
        self._children = []

    def _start(self) -> list[Any]:
        orders = [json_message({**self._order, "count": len(share)}) for share in self._shares]
        try:
            for _ in orders:
                self._children.append(Child(self._folder))
            facts = self._exchange(self._children, orders)
        except BaseException:
            self.close()
            raise
        for child, own in zip(self._children, facts, strict=True):
            child.widen(own["bytes"])
        return facts

    def _revive(self) -> None:
        if not (self._children and all(child.is_running for child in self._children)):
            self.close()
            self._start()

    def _expect_playing(self) -> None:
        if not self._is_playing:
            raise ResetNeeded("no episode is under way: call reset()")

    def _ask(self, ask: str, index: int) -> Any:
        self._expect_playing()
        for child, share in zip(self._children, self._shares, strict=True):
            if index in share:
                return self._exchange([child], [json_message({"ask": ask, "index": index - share.start})])[0]
        raise ValueError(f"the environments are numbered from 0 to {self.count - 1}, not {index!r}")

    def _exchange(
        self, children: Sequence[Child], messages: Sequence[bytes], buffers: Sequence[memoryview] = ()
    ) -> list[Any]:
        """Asks all before it waits for any, so that they work at once."""
        try:
            if not children[0].close.alive:
                raise NodeError(
                    "the games run for the process that this was forked from; reset() starts its own"
                )
            for child, message in zip(children, messages, strict=True):
                child.send(message)
            answers = [child.receive(buffers[at] if buffers else None) for at, child in enumerate(children)]
        except BaseException:
            # Half a message may be left in a pipe.
            self.close()
            raise
        for answer in answers:
            if isinstance(answer, Exception):
                self._is_playing &= not isinstance(answer, GameError)
                raise answer
        return answers

    def _split(self, buffer: memoryview, share: range) -> tuple[NDArray[Any], ...]:
        """A child's numbers, vectors and observations, each with a row for each environment."""
        numbers: NDArray[Any] = np.ndarray((len(share), _FIRST_COUNT + len(self.counts)), np.float64, buffer)
        vectors: NDArray[Any] = np.ndarray(
            (len(share), len(self.vector_names)), np.float32, buffer, numbers.nbytes
        )
        cells = np.frombuffer(buffer, np.uint8, offset=numbers.nbytes + vectors.nbytes)
        return numbers, vectors, cells.reshape(len(share), -1)

    def _joined(self, part: int) -> NDArray[Any]:
        if len(self._parts) == 1:
            return self._parts[0][part]
        return np.concatenate([parts[part] for parts in self._parts])


def level_of(options: Mapping[str, Any] | None) -> Any:
    """The one option of `reset`."""
    for name in (options or {}).keys() - {"level"}:
        raise ValueError(f"unknown option {name!r}; reset takes a level, as in options={{'level': 3}}")
    return (options or {}).get("level")


def _action_names(buttons: list[list[str]], count: int) -> tuple[str, ...]:
    rounds = count // len(buttons) - 1
    clicks = [["click"]] if rounds == 1 else [[f"click-{cell}"] for cell in range(rounds)]
    return tuple("+".join(held + click) or "nothing" for click in [[], *clicks] for held in buttons)
