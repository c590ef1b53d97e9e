import hashlib
import json
import pickle
import re

import gymnasium as gym
import numpy as np
import pytest
from conftest import ROOT
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence

import tick_arcade

EPISODES_IN_JAVASCRIPT = """
import { createHash } from "node:crypto";
import { createEnvironment } from "@tick-arcade/bots";
import * as core from "@tick-arcade/core";
const options = { frameSkip: 4, stickyActions: 0.25, maxTicks: 400, actions: "few", topRowFirst: true };
const env = createEnvironment(core[process.argv[1]], options);
const seen = [];
for (const seed of [7, undefined]) {
  let result = env.reset(seed);
  for (let step = 0; !result.terminated && !result.truncated; step++) {
    result = env.step((step >> 1) % env.actionSpace.n);
    const { observation, reward, info } = result;
    seen.push([createHash("sha1").update(observation).digest("hex"), reward, info]);
  }
}
console.log(JSON.stringify(seen));
"""


def play(env, steps):
    return [env.step(step // 3 % env.action_space.n) for step in range(steps)]


def test_every_shipped_game_is_registered(node):
    names = node("-e", 'import("@tick-arcade/core").then(({ games }) => console.log(...Object.keys(games)))')
    assert tuple(names.split()) == tick_arcade.GAMES


def test_check_env_has_no_warning(make, game):
    check_env(make(game, frame_skip=4).unwrapped)


@pytest.mark.parametrize("observation", ["grid+vector", "pixels"])
def test_check_env_has_no_warning_for_other_observations(make, observation):
    check_env(make("peach", observation=observation, level_seeds=(1, 2), difficulty=1).unwrapped)


def test_equal_seeds_give_the_episodes_of_javascript(make, node, game):
    env = make(game, frame_skip=4, sticky_actions=0.25, max_ticks=400)
    seen = []
    for seed in (7, None):
        env.reset(seed=seed)
        for step in range(1000):
            observation, reward, terminated, truncated, info = env.step(step // 2 % env.action_space.n)
            seen.append([hashlib.sha1(observation.tobytes()).hexdigest(), reward, info])
            if terminated or truncated:
                break
    assert seen == json.loads(node("--input-type=module", "-e", EPISODES_IN_JAVASCRIPT, game))


def test_the_grid_has_its_top_row_first(make, tmp_path):
    (tmp_path / "maze.txt").write_text("4 4\n####\n#a*#\n####\n####")
    env = make("pacmen", levels=tmp_path / "maze.txt")
    grid, _ = env.reset()
    assert np.argwhere(grid[env.unwrapped.channels.index("pacman")]).tolist() == [[1, 1]]


def test_results_are_the_callers_to_keep(make):
    env = make("peach", observation="grid+vector", frame_skip=4)
    env.reset(seed=1)
    kept = play(env, 20)
    env.reset(seed=1)
    for step, earlier in enumerate(kept):
        result = env.step(step // 3 % env.action_space.n)
        assert data_equivalence(result, earlier, exact=True)
        for part in result[0].values():
            part[...] = 1
    assert not data_equivalence(kept[0][0], kept[-1][0])


def test_environments_without_a_seed_differ(make):
    assert make("stars").reset()[1]["seed"] != make("stars").reset()[1]["seed"]


def test_progress_can_be_the_reward(make, corridor):
    env = make("pacmen", levels=[corridor], reward="progress", frame_skip=8)
    env.reset()
    rewards, terminated = [], False
    while not terminated:
        _, reward, terminated, _, info = env.step(env.unwrapped.action_names.index("right"))
        rewards.append(reward)
    assert ([reward for reward in rewards if reward], info["progress"], info["phase"]) == (
        [0.25] * 4,
        1,
        "won",
    )
    with pytest.raises(ResetNeeded, match="the episode is over"):
        env.step(0)


def test_a_state_goes_on_alike_in_another_environment_and_its_replay_verifies(make, node, game, tmp_path):
    first, second = (make(game, frame_skip=2, sticky_actions=0.5).unwrapped for _ in range(2))
    first.reset(seed=3)
    observation, *_, info = play(first, 30)[-1]
    state = pickle.loads(pickle.dumps(first.clone_state()))
    future = play(first, 30)
    for env in (first, second):
        assert data_equivalence(env.restore_state(state), (observation, info), exact=True)
        assert data_equivalence(play(env, 30), future, exact=True)

    path = tmp_path / "episode.replay.json"
    second.save_replay(path)
    node(ROOT / "apps/cli/dist/arcade.js", "replay", path)
    replay = json.loads(path.read_text())
    assert (replay["seed"], replay["result"]["ticks"]) == (3, future[-1][-1]["tick"])


def test_a_state_of_another_game_is_refused_and_play_goes_on(make):
    stars, peach = make("stars").unwrapped, make("peach").unwrapped
    stars.reset()
    peach.reset()
    for state in (stars.clone_state(), tick_arcade.State(b"nonsense"), None):
        with pytest.raises(ValueError, match="restore"):
            peach.restore_state(state)
    assert peach.step(0)[-1]["tick"] == 1


def test_the_expert_wins_a_generated_level(make):
    env = make("peach", level_seeds=(1, 9), difficulty=(1, 2))
    _, info = env.reset(seed=1, options={"level": 4})
    while info["phase"] == "playing":
        *_, info = env.step(env.unwrapped.expert_action())
    assert (info["phase"], info["level_seed"]) == ("won", 4)


def test_rules_beside_the_levels_apply_unless_the_option_changes_them(make, corridor):
    corridor.with_name("rules.json").write_text('{ "lives": 7 }')
    assert make("pacmen", levels=corridor).reset()[1]["lives"] == 7
    assert make("pacmen", levels=corridor, rules={"lives": np.int64(2)}).reset()[1]["lives"] == 2


def test_a_pickled_environment_has_the_same_options(make):
    with pickle.loads(pickle.dumps(make("stars", frame_skip=5).unwrapped)) as env:
        env.reset()
        assert env.step(0)[-1]["tick"] == 5


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"frameskip": 4}, "unknown option 'frameskip'; expected frame_skip"),
        ({"frame_skip": 0}, "frame_skip must be a whole number of 1 or more, not 0"),
        ({"max_ticks": float("inf")}, "max_ticks cannot be inf"),
        ({"level_seeds": range(9)}, r"level_seeds cannot be range\(0, 9\)"),
        ({"difficulty": 2}, "give level_seeds too"),
        ({"observation": "rgb"}, "observation must be 'grid' or"),
        ({"picture_size": (9, 9)}, "needs observation='pixels'"),
        ({"observation": "pixels", "picture_size": (9, 9)}, "32"),
        ({"observation": "pixels", "picture_size": 84}, "picture_size must be a width and a height"),
        ({"observation": "pixels", "window": (9, 9)}, "window is for the grid"),
        ({"rules": {"livs": 1}}, "livs"),
        ({"rules": 3}, "rules must be a dict"),
        ({"levels": "nowhere.txt"}, "nowhere.txt"),
        ({"game": "tetris"}, 'unknown game "tetris"'),
        ({"render_mode": "human"}, "render_mode must be None or 'rgb_array'"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(ValueError, match=message):
        tick_arcade.ArcadeEnv(**{"game": "peach", **options})


def test_a_faulty_level_is_refused_with_its_place(corridor):
    corridor.write_text("3 7\n#######\n#a*?**#\n#######\n")
    with pytest.raises(ValueError, match=r"corridor.txt:3:4"):
        gym.make("TickArcade/Pacmen-v0", levels=corridor)


def test_a_bad_action_is_refused_and_play_goes_on(make):
    env = make("stars").unwrapped
    with pytest.raises(ResetNeeded):
        env.step(0)
    env.reset()
    for action in (-1, 12, 0.5, None, "left", np.array([1, 2]), 2**40):
        with pytest.raises(ValueError, match="from 0 to 11"):
            env.step(action)
    assert env.step(np.array(1))[-1]["tick"] == 1


def test_the_manuals_examples_run(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/agents.md").read_text(), re.DOTALL)
    # Making 200 levels would take most of the suite's time.
    exec("".join(blocks).replace("(1, 200)", "(1, 2)"), {})
    assert json.loads((tmp_path / "episode.replay.json").read_text())["result"]["phase"] == "won"
