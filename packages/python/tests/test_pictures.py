import numpy as np
from gymnasium.wrappers import RenderCollection


def test_a_picture_follows_from_the_state_alone(make, game):
    options = {"observation": "pixels", "picture_size": (64, 48), "render_mode": "rgb_array", "frame_skip": 8}
    env, other = (make(game, **options).unwrapped for _ in range(2))
    first, _ = env.reset(seed=2)
    first_frame = env.render()
    for _ in range(10):
        small, *_ = env.step(env.action_names.index("right"))
    assert (small.shape, len(np.unique(small)) > 20) == ((48, 64, 3), True)
    assert not np.array_equal(small, first)
    assert not np.array_equal(env.render(), first_frame)
    assert np.array_equal(other.restore_state(env.clone_state())[0], small)
    assert np.array_equal(other.render(), env.render())


def test_each_environment_of_a_vector_has_the_picture_of_a_single_one(make):
    options = {"observation": "pixels", "render_mode": "rgb_array"}
    envs, env = make("pacmen", num_envs=3, workers=2, **options), make("pacmen", **options)
    pictures, _ = envs.reset(seed=1, options={"level": [1, 2, 3]})
    for at, frame in enumerate(envs.render()):
        assert np.array_equal(pictures[at], env.reset(seed=1 + at, options={"level": 1 + at})[0])
        assert np.array_equal(frame, env.render())


def test_frames_keep_one_size_across_levels_and_play_at_the_games_pace(make):
    env = RenderCollection(make("pacmen", render_mode="rgb_array", frame_skip=4), reset_clean=False)
    for level in (1, 8):
        env.reset(options={"level": level})
    first, second = env.render()
    assert (first.shape, first.flags.writeable, env.metadata["render_fps"]) == (second.shape, True, 15)
