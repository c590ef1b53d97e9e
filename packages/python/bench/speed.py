"""Steps a second as a ratio to ALE's Tetris, and the growth of memory. It needs ale-py and psutil.

Every figure is for random actions at a frame skip of 4, in processor time, with Node's counted too.
"""

import contextlib
import statistics
import sys
import time

import ale_py
import gymnasium as gym
import numpy as np
import psutil

import tick_arcade

ROUNDS = 3
MEMORY_STEPS = 2000
STEPS_A_READING = 100
# Each is a title, the options, the calls of `step` in a round, and the target.
WORKLOADS = [
    ("64 on the grid", {"num_envs": 64}, 1500, 50),
    ("one on the grid", {}, 15_000, 10),
    ("64 with pixels", {"num_envs": 64, "observation": "pixels"}, 150, 5),
]


def processes():
    return [psutil.Process(), *psutil.Process().children(recursive=True)]


def seconds():
    return time.process_time() + sum(sum(child.cpu_times()[:2]) for child in processes()[1:])


def steps_a_second(env, calls):
    count = getattr(env, "num_envs", None)
    choices = (env.single_action_space if count else env.action_space).n
    plan = np.random.default_rng(1).integers(choices, size=(calls, count) if count else calls)
    start = seconds()
    for actions in plan:
        _, _, terminated, truncated, _ = env.step(actions)
        if not count and (terminated or truncated):
            env.reset()
    return calls * (count or 1) / (seconds() - start)


def started(game, options):
    make = gym.make_vec if "num_envs" in options else gym.make
    env = make(f"TickArcade/{game.title()}-v0", frame_skip=4, **options)
    env.reset(seed=1)
    return contextlib.closing(env)


def report(title, figures, is_met):
    print(f"  {title:26}{figures}{'' if is_met else '  misses the target'}", flush=True)
    return is_met


def speed(tetris, game, title, options, calls, target):
    with started(game, options) as env:
        steps_a_second(env, calls)
        rounds = [(steps_a_second(env, calls), steps_a_second(tetris, 1000)) for _ in range(ROUNDS)]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    ratio = statistics.median(own / other for own, other in rounds)
    figures = f"{ours:9,.0f} steps/s against {theirs:,.0f}: {ratio:.1f}x (target {target}x)"
    return report(f"{game}, {title}", figures, ratio >= target)


def memory(game):
    """Node's size swings by megabytes as it collects, so this compares two ranges of readings."""
    with started(game, {"num_envs": 64}) as envs:
        sizes = []
        for step in range(1, 10 * MEMORY_STEPS + 1):
            *_, infos = envs.step(envs.action_space.sample())
            if step % STEPS_A_READING == 0:
                sizes.append(sum(process.memory_info().rss for process in processes()) / 2**20)
    first, last = sizes[: len(sizes) // 10], sizes[-len(sizes) // 10 :]
    # Two bytes for each step of four ticks.
    inputs = infos["tick"].sum() / 2 / 2**20
    figures = (
        f"{min(first):.1f} to {max(first):.1f} MB in the first tenth of the steps, "
        f"{min(last):.1f} to {max(last):.1f} in the last, when the episodes' inputs are up to {inputs:.1f}"
    )
    return report(f"{game}, memory", figures, max(last) <= max(first))


def main(games):
    ale_py.ALEInterface.setLoggerMode(ale_py.LoggerMode.Error)
    tetris = gym.make("ALE/Tetris-v5", frameskip=4)
    tetris.reset(seed=1)
    results = [speed(tetris, game, *workload) for workload in WORKLOADS for game in games]
    results += [memory(game) for game in games]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or tick_arcade.GAMES))
