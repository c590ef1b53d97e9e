"""Trains PPO on generated mazes, and tests it on others. Run: python train_ppo.py [STEPS]"""

import sys

import gymnasium as gym
import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecNormalize

from tick_arcade.sb3 import ArcadeVecEnv

GAME = "TickArcade/Pacmen-v0"
TASK = {"difficulty": 1, "window": (9, 9), "reward": "progress", "max_ticks": 7200}
FRAME_SKIP = 8
TRAINING_LEVELS, TEST_LEVELS = (1, 100), (1001, 1030)


def test(name, choose, frame_skip=FRAME_SKIP):
    """Plays one episode of each level that training never saw."""
    ends = []
    with gym.make(GAME, level_seeds=TEST_LEVELS, frame_skip=frame_skip, **TASK) as env:
        env.action_space.seed(1)
        for level in range(TEST_LEVELS[0], TEST_LEVELS[1] + 1):
            observation, info = env.reset(seed=level, options={"level": level})
            terminated = truncated = False
            while not (terminated or truncated):
                observation, _, terminated, truncated, info = env.step(choose(env, observation))
            ends.append((info["score"], info["progress"], info["phase"] == "won"))
    score, progress, won = np.mean(ends, axis=0)
    print(f"{name:7} score {score:4.0f}, cookies eaten {progress:4.0%}, mazes won {won:4.0%}", flush=True)


def train(steps):
    envs = ArcadeVecEnv(GAME, 64, level_seeds=TRAINING_LEVELS, frame_skip=FRAME_SKIP, **TASK)
    scaled = VecNormalize(envs, norm_obs=False, gamma=0.95)
    settings = {"n_steps": 64, "batch_size": 512, "n_epochs": 3, "learning_rate": 1e-3, "ent_coef": 0.01}
    model = PPO("MlpPolicy", scaled, gamma=0.95, seed=1, device="cpu", **settings).learn(steps)
    envs.close()
    return model


if __name__ == "__main__":
    torch.set_num_threads(1)
    model = train(int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000)
    test("PPO", lambda env, observation: model.predict(observation)[0])
    test("random", lambda env, observation: env.action_space.sample())
    test("expert", lambda env, observation: env.unwrapped.expert_action(), frame_skip=1)
