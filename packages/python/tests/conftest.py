import contextlib
import subprocess
from pathlib import Path

import gymnasium as gym
import pytest

import tick_arcade

ROOT = Path(__file__).parents[3]


@pytest.fixture(params=tick_arcade.GAMES)
def game(request):
    return request.param


@pytest.fixture
def make():
    """Makes an environment of a game, or with `num_envs` a vector of them, and closes it afterwards."""
    with contextlib.ExitStack() as stack:

        def make(name, **options):
            maker = gym.make_vec if "num_envs" in options else gym.make
            return stack.enter_context(contextlib.closing(maker(f"TickArcade/{name.title()}-v0", **options)))

        yield make


@pytest.fixture
def node():
    """Runs Node where the checkout's packages can be imported, and gives what it prints."""

    def node(*arguments):
        folder = ROOT / "docs/examples"
        return subprocess.run(
            ["node", *arguments], cwd=folder, stdout=subprocess.PIPE, text=True, check=True
        ).stdout

    return node


@pytest.fixture
def corridor(tmp_path):
    """A maze that is won by going right."""
    path = tmp_path / "corridor.txt"
    path.write_text("3 7\n#######\n#a****#\n#######\n")
    return path
