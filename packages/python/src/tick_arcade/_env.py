"""One environment."""

import struct
from dataclasses import dataclass, field
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils import EzPickle
from numpy.typing import NDArray

from ._games import Games, level_of
from ._options import FilePath

_ACTION = struct.Struct("<i")


@dataclass(frozen=True)
class State:
    """A moment of an episode, for any environment with the same options and release. It can be pickled."""

    data: bytes = field(repr=False)


class ArcadeEnv(gymnasium.Env[Any, np.int64], EzPickle):
    """A shipped game by its name, or a game or a mod by its module's path. `Options` lists the options.

    `channels` names the grid's channels, `vector_names` the vector's numbers, and `action_names` the actions.
    """

    metadata: dict[str, Any] = {"render_modes": ["rgb_array"]}  # noqa: RUF012

    def __init__(self, game: FilePath, render_mode: str | None = None, **options: Any) -> None:
        EzPickle.__init__(self, game, render_mode, **options)
        self._games = games = Games(game, options, render_mode, count=1, workers=1)
        self._is_over = False
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": games.steps_per_second}
        self.observation_space = games.observation_space()
        self.action_space = gymnasium.spaces.Discrete(len(games.action_names))
        self.channels = games.channels
        self.vector_names = games.vector_names
        self.action_names = games.action_names

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Starts an episode. `options={"level": n}` picks one of `level_seeds`, or else a level's number."""
        super().reset(seed=seed)
        self._games.reset([seed], [level_of(options)], self.np_random)
        observation, *_, info = self._result()
        return observation, info

    def step(self, action: np.int64 | int) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        self._expect_episode()
        try:
            message = _ACTION.pack(action)
        except (struct.error, TypeError):
            message = b""
        if not (message and 0 <= action < len(self.action_names)):
            raise ValueError(
                f"an action must be a whole number from 0 to {len(self.action_names) - 1}, not {action!r}"
            )
        self._games.step(message)
        return self._result()

    def render(self) -> NDArray[np.uint8] | None:  # type: ignore[override, unused-ignore]
        """The game as a player sees it, in rows of RGB pixels."""
        return self._games.render(0) if self.render_mode else None

    def close(self) -> None:
        self._games.close()

    def expert_action(self) -> int:
        """What the expert would do now. It too holds each action for `frame_skip` ticks."""
        self._expect_episode()
        return self._games.expert_actions()[0]

    def clone_state(self) -> State:
        """Saves all that the next steps and episodes depend on."""
        return State(self._games.clone())

    def restore_state(self, state: State) -> tuple[Any, dict[str, Any]]:
        """Goes back to a state, and gives its observation and info again."""
        if not isinstance(state, State):
            raise ValueError(f"restore_state needs a result of clone_state, not {type(state).__name__}")
        self._games.restore(state.data)
        observation, *_, info = self._result()
        return observation, info

    def save_replay(self, path: FilePath) -> None:
        """Writes the episode so far as a file that the site plays and `arcade replay` verifies."""
        self._games.save_replay(0, path)

    def _expect_episode(self) -> None:
        if self._is_over:
            raise ResetNeeded("the episode is over: call reset()")

    def _result(self) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        games = self._games
        reward, terminated, truncated, phase, progress, *counts = games.numbers().tolist()[0]
        info: dict[str, Any] = dict(zip(games.counts, map(int, counts), strict=True))
        info["phase"] = games.phases[int(phase)]
        info["progress"] = progress
        self._is_over = bool(terminated or truncated)
        batch = games.observations()
        observation = {name: part[0] for name, part in batch.items()} if games.vector_names else batch[0]
        return observation, reward, bool(terminated), bool(truncated), info
