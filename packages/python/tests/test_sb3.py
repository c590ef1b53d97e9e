"""The adapter, on Stable-Baselines3's base class if that is installed, and otherwise on a small one."""

import importlib.util
import sys
import types

import numpy as np
import pytest


class VecEnv:
    def __init__(self, num_envs, observation_space, action_space):
        self.num_envs, self.observation_space, self.action_space = num_envs, observation_space, action_space
        self._reset_seeds()
        self._reset_options()

    def _reset_seeds(self):
        self._seeds = [None] * self.num_envs

    def _reset_options(self):
        self._options = [{}] * self.num_envs

    def _get_indices(self, indices):
        return range(self.num_envs) if indices is None else indices

    def seed(self, seed):
        self._seeds = [seed + index for index in range(self.num_envs)]

    def step(self, actions):
        self.step_async(actions)
        return self.step_wait()


@pytest.fixture
def envs(monkeypatch, corridor):
    if not importlib.util.find_spec("stable_baselines3"):
        monkeypatch.setitem(
            sys.modules, "stable_baselines3.common.vec_env", types.SimpleNamespace(VecEnv=VecEnv)
        )
    from tick_arcade.sb3 import ArcadeVecEnv

    envs = ArcadeVecEnv("TickArcade/Pacmen-v0", 2, levels=corridor, frame_skip=50, max_ticks=200)
    yield envs
    envs.close()


def test_an_episode_ends_with_its_last_observation_and_the_next_begins_at_once(envs):
    envs.seed(3)
    first = envs.reset()
    assert [info["seed"] for info in envs.reset_infos] == [3, 4]
    actions = np.array([envs.get_attr("action_names")[0].index("right"), 0])
    ends = {}
    for _ in range(4):
        observations, _, dones, infos = envs.step(actions)
        for at in np.flatnonzero(dones):
            assert np.array_equal(observations[at], first[at])
            ends.setdefault(at, infos[at])
    assert [(ends[at]["TimeLimit.truncated"], ends[at]["is_success"], ends[at]["seed"]) for at in (0, 1)] == [
        (False, True, 3),
        (True, False, 4),
    ]
    assert not ends[0]["terminal_observation"][envs.envs.channels.index("cookie")].any()


def test_an_attribute_cannot_be_set_for_some_environments_alone(envs):
    with pytest.raises(ValueError, match="leave out indices"):
        envs.set_attr("render_mode", None, indices=[0])
