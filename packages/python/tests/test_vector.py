import gc
import json

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import tick_arcade

SHORT = {"frame_skip": 8, "max_ticks": 400, "rules": {"lives": 1}, "observation": "grid+vector"}


def visible(infos):
    """Only what the masks say is there."""
    return {
        name: visible(values) if isinstance(values, dict) else list(values[infos[f"_{name}"]])
        for name, values in infos.items()
        if not name.startswith("_")
    }


@pytest.mark.parametrize("mode", list(AutoresetMode))
def test_it_plays_as_gymnasiums_vector_of_single_environments_does(make, mode):
    native = make("peach", num_envs=3, workers=2, autoreset_mode=mode, start_level=5, **SHORT)
    generic = make(
        "peach",
        num_envs=3,
        vectorization_mode="sync",
        vector_kwargs={"autoreset_mode": mode},
        start_level=5,
        **SHORT,
    )
    assert isinstance(native, tick_arcade.ArcadeVectorEnv)
    assert (native.metadata["autoreset_mode"], native.observation_space) == (mode, generic.observation_space)

    def play(envs):
        results = [envs.reset(seed=5)]
        for actions in np.random.default_rng(1).integers(12, size=(120, 3)):
            results.append(envs.step(actions))
            over = results[-1][2] | results[-1][3]
            if mode is AutoresetMode.DISABLED and over.any():
                results.append(envs.reset(options={"reset_mask": over}))
        return results

    results = play(native)
    for (*ours, infos), (*theirs, their_infos) in zip(results, play(generic), strict=True):
        assert data_equivalence(ours, theirs, exact=True)
        np.testing.assert_equal(visible(infos), visible(their_infos))
    assert any(len(result) == 5 and result[2].sum() == 1 for result in results)


@pytest.mark.parametrize("seed", [0, None])
def test_no_two_episodes_share_a_seed(make, seed):
    envs = make("stars", num_envs=16, workers=2, max_ticks=1, autoreset_mode="SameStep")
    seeds = [*envs.reset(seed=seed)[1]["seed"]]
    for _ in range(50):
        seeds.extend(envs.step(envs.action_space.sample())[-1]["seed"])
    assert len(set(seeds)) == 16 * 51


def test_the_expert_plays_each_environment_and_an_ended_episode_can_be_saved(make, corridor, tmp_path):
    envs = RecordEpisodeStatistics(make("pacmen", num_envs=3, workers=2, levels=corridor))
    envs.reset(seed=[4, 9, 6])
    infos = {}
    while "episode" not in infos:
        *_, infos = envs.step(envs.unwrapped.expert_actions())
    assert infos["episode"]["r"].tolist() == infos["score"].tolist() == [8] * 3
    envs.unwrapped.save_replay(tmp_path / "last.json", index=2)
    replay = json.loads((tmp_path / "last.json").read_text())
    assert (replay["seed"], replay["result"]["phase"]) == (6, "won")


def test_each_environment_can_be_given_its_level(make):
    assert make("peach", num_envs=2).reset(options={"level": [3, 5]})[1]["level"].tolist() == [3, 5]


def test_bad_actions_move_no_environment(make):
    envs = make("stars", num_envs=2, max_ticks=1, autoreset_mode=AutoresetMode.DISABLED)
    envs.reset()
    for actions in ([0], [0, -1], [0, 12], [0.5, 1], [[0, 1]], 1):
        with pytest.raises(ValueError, match="2 whole numbers from 0 to 11"):
            envs.step(actions)
    assert envs.step([0, 1])[-1]["tick"].tolist() == [1, 1]
    with pytest.raises(ResetNeeded, match="reset_mask"):
        envs.step([0, 1])


@pytest.mark.parametrize("name", ["workers", "frame_skip"])
def test_a_bad_option_raises_one_exception(make, name):
    with pytest.raises(ValueError, match=f"{name} must be a whole number of 1 or more"):
        make("stars", num_envs=2, **{name: 0})
    gc.collect()


@pytest.mark.parametrize("mode", list(AutoresetMode))
def test_a_stream_that_runs_into_a_played_seed_goes_elsewhere(make, mode):
    def seeds_after(first, workers):
        envs = make("stars", num_envs=len(first), workers=workers, max_ticks=1, autoreset_mode=mode)
        rounds = [envs.reset(seed=first)[1]]
        while len(rounds) < 6:
            infos = envs.step([0] * len(first))[-1]
            if mode is AutoresetMode.DISABLED:
                infos = envs.reset()[1]
            if not infos["tick"].any():
                rounds.append(infos)
        return np.array([infos["seed"] for infos in rounds])

    alone = seeds_after([1], 1)[:, 0]
    together = seeds_after([1, alone[3]], 2)
    assert together[:3, 0].tolist() == alone[:3].tolist()
    assert len(np.unique(together)) == together.size
    assert together.tolist() == seeds_after([1, alone[3]], 1).tolist()
    assert len(np.unique(seeds_after([7, 7], 2)[1:])) == 10


def test_orchards_generated_levels_are_won_in_steps_of_four_ticks(make):
    envs = make("orchard", num_envs=2, level_seeds=(1, 9), difficulty=2, frame_skip=4, max_ticks=9000)
    observations, _ = envs.reset(seed=1, options={"level": [3, 4]})
    assert observations in envs.observation_space
    ends = {}
    while len(ends) < 2:
        *_, terminated, truncated, infos = envs.step(envs.expert_actions())
        for at in np.flatnonzero(terminated | truncated):
            ends.setdefault(at, (infos["level_seed"][at], infos["phase"][at]))
    assert ends == {0: (3, "won"), 1: (4, "won")}
