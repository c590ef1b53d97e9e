"""Many environments, stepped with one message to each child."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._games import RESET, STAY, Games, level_of
from ._options import FilePath
from ._seeds import PlayedSeeds


class ArcadeVectorEnv(VectorEnv[Any, Any, Any]):
    """What `gymnasium.make_vec` makes. It takes what `ArcadeEnv` does, and these:

    workers: The Node processes to share the environments among, each on a core; 1 by default.
    autoreset_mode: Any of Gymnasium's; by default the step after an episode's last resets it.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012
        "render_modes": ["rgb_array"],
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        game: FilePath,
        num_envs: int = 1,
        workers: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        # Gymnasium closes a vector when it is collected, even one that was refused.
        self.closed = True
        for name, count in (("num_envs", num_envs), ("workers", workers)):
            if not (isinstance(count, int | np.integer) and count >= 1):
                raise ValueError(f"{name} must be a whole number of 1 or more, not {count!r}")
        self._mode = AutoresetMode(autoreset_mode)
        self._games = games = Games(game, options, render_mode, num_envs, min(workers, num_envs))
        self.closed = False
        self._over = np.zeros(num_envs, np.bool_)
        self._played = PlayedSeeds()
        self._phases = np.array(games.phases, object)
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "autoreset_mode": self._mode, "render_fps": games.steps_per_second}
        self.single_observation_space = games.observation_space()
        self.single_action_space = spaces.Discrete(len(games.action_names))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.channels = games.channels
        self.vector_names = games.vector_names
        self.action_names = games.action_names

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """One seed gives the environments that seed and those after it, and each goes on with its own.

        The options are a `level`, or one for each environment, and Gymnasium's `reset_mask`.
        """
        seeds: Any = seed
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds = range(seed, seed + self.num_envs)
        options = dict(options or {})
        mask = np.array(self._for_each("reset_mask", options.pop("reset_mask", True)), np.bool_)
        levels = self._for_each("level", level_of(options))
        seeds = self._for_each("seed", seeds)
        self._games.reset(seeds, levels, self.np_random, mask.tolist())
        given = mask & [each is not None for each in seeds]
        for at in np.flatnonzero(given).tolist():
            self._played.start(at, int(seeds[at]))
        self._keep_apart(mask & ~given, levels)
        self._over &= ~mask
        return self._games.observations(), self._infos(mask)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Any, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        games = self._games
        codes = self._checked(actions)
        if self._mode is AutoresetMode.DISABLED and self._over.any():
            raise ResetNeeded("an episode is over: call reset(options={'reset_mask': mask})")
        codes[self._over] = RESET
        games.step(codes.tobytes())
        self._keep_apart(self._over)
        numbers = games.numbers()
        rewards, terminated, truncated = numbers[:, 0].copy(), numbers[:, 1] != 0, numbers[:, 2] != 0
        self._over = terminated | truncated
        last = self._restart() if self._mode is AutoresetMode.SAME_STEP and self._over.any() else {}
        infos = self._infos(np.ones(self.num_envs, np.bool_)) | last
        return games.observations(), rewards, terminated, truncated, infos

    def render(self) -> tuple[NDArray[np.uint8], ...] | None:  # type: ignore[override, unused-ignore]
        """Each game as a player sees it, in rows of RGB pixels."""
        return tuple(map(self._games.render, range(self.num_envs))) if self.render_mode else None

    def close_extras(self, **kwargs: Any) -> None:
        self._games.close()

    def expert_actions(self) -> NDArray[np.int64]:
        """`ArcadeEnv.expert_action` for each environment, or 0 where the episode is over."""
        return np.array(self._games.expert_actions(), np.int64)

    def save_replay(self, path: FilePath, index: int = 0) -> None:
        """Writes one environment's episode so far. One that has ended lasts until it is reset."""
        self._games.save_replay(index, path)

    def _restart(self) -> dict[str, Any]:
        """Resets the episodes that are over, and gives the infos that tell how they ended."""
        over, self._over = self._over, np.zeros(self.num_envs, np.bool_)
        batch = self._games.observations()
        final = np.full(self.num_envs, None, object)
        for at in np.flatnonzero(over):
            final[at] = (
                {name: part[at].copy() for name, part in batch.items()}
                if self.vector_names
                else batch[at].copy()
            )
        infos = {
            "final_obs": final,
            "_final_obs": over,
            "final_info": self._infos(over),
            "_final_info": over.copy(),
        }
        self._games.step(np.where(over, RESET, STAY).astype("<i4").tobytes())
        self._keep_apart(over)
        return infos

    def _keep_apart(self, begun: NDArray[np.bool_], levels: Sequence[int | None] = ()) -> None:
        """Begins an episode again, with another seed, if its stream has run into one that was played."""
        for at in begun.nonzero()[0].tolist():
            drawn = self._games.seed_of(at)
            seed = self._played.claim(at, drawn)
            if seed != drawn:
                alone = [index == at for index in range(self.num_envs)]
                self._games.reset(
                    [seed] * self.num_envs, levels or [None] * self.num_envs, self.np_random, alone
                )

    def _infos(self, mask: NDArray[np.bool_]) -> dict[str, Any]:
        phase, progress, *counts = self._games.numbers().T[3:]
        infos = {
            name: column.astype(np.int64) for name, column in zip(self._games.counts, counts, strict=True)
        }
        infos |= {"phase": self._phases[phase.astype(np.intp)], "progress": progress.copy()}
        return infos | {f"_{name}": mask.copy() for name in infos}

    def _checked(self, actions: ArrayLike) -> NDArray[np.int32]:
        given, count = np.asarray(actions), len(self.action_names)
        if (
            given.shape != (self.num_envs,)
            or given.dtype.kind not in "iu"
            or given.min() < 0
            or given.max() >= count
        ):
            raise ValueError(
                f"actions must be {self.num_envs} whole numbers from 0 to {count - 1}, not {given!r}"
            )
        return given.astype("<i4")

    def _for_each(self, name: str, value: Any) -> list[Any]:
        values = [value] * self.num_envs if np.ndim(value) == 0 else list(value)
        if len(values) != self.num_envs:
            raise ValueError(f"{name} must be one value or {self.num_envs}, not {len(values)}")
        return values
