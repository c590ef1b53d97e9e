"""The adapter for Stable-Baselines3, whose vector environments are not Gymnasium's."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv

from ._games import level_of

__all__ = ["ArcadeVecEnv"]


class ArcadeVecEnv(VecEnv):
    """Takes what `gymnasium.make_vec` does. Wrap it in `VecMonitor` to log episodes.

    The environments share one object, `envs`, so attributes and methods are the same for all.
    """

    def __init__(self, env_id: str, num_envs: int, **options: Any) -> None:
        self.envs: VectorEnv[Any, Any, Any] = gymnasium.make_vec(
            env_id, num_envs, autoreset_mode=AutoresetMode.SAME_STEP, **options
        )
        super().__init__(num_envs, self.envs.single_observation_space, self.envs.single_action_space)
        self.metadata = self.envs.metadata

    def reset(self) -> Any:
        levels = [level_of(options) for options in self._options]
        seeds: Any = self._seeds
        observations, infos = self.envs.reset(seed=seeds, options={"level": levels})
        self.reset_infos = _listed(infos)
        self._reset_seeds()
        self._reset_options()
        return observations

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Any, NDArray[np.float32], NDArray[np.bool_], list[dict[str, Any]]]:
        observations, rewards, terminated, truncated, batch = self.envs.step(self._actions)
        dones = terminated | truncated
        infos = _listed(batch)
        finals = _listed(batch["final_info"]) if dones.any() else []
        for at in np.flatnonzero(dones):
            self.reset_infos[at] = infos[at]
            infos[at] = finals[at] | {
                "terminal_observation": batch["final_obs"][at],
                "TimeLimit.truncated": bool(truncated[at]),
                "is_success": finals[at]["phase"] == "won",
            }
        return observations, rewards.astype(np.float32), dones, infos

    def close(self) -> None:
        self.envs.close()

    def get_images(self) -> Sequence[Any]:
        return self.envs.render() or [None] * self.num_envs

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.envs, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        self._expect_all(indices)
        setattr(self.envs, attr_name, value)

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> list[Any]:
        self._expect_all(indices)
        return [getattr(self.envs, method_name)(*args, **kwargs)] * int(self.num_envs)

    def env_is_wrapped(self, wrapper_class: type, indices: Any = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def _expect_all(self, indices: Any) -> None:
        if set(self._get_indices(indices)) != set(range(self.num_envs)):
            raise ValueError("the environments share one object, so leave out indices")


def _listed(batch: dict[str, Any]) -> list[dict[str, Any]]:
    """Gymnasium's infos, with a dict for each environment."""
    columns = {name: batch[name].tolist() for name in batch if not name.startswith(("_", "final_"))}
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
