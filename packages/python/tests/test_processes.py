"""What becomes of the Node child when things go wrong, and of a user's own module in it."""

import gc
import os
import signal
import subprocess
import sys
import threading

import psutil
import pytest
from conftest import ROOT
from gymnasium.error import ResetNeeded

from tick_arcade import ArcadeEnv, GameError, NodeError

MOD = """
import { stars } from "@tick-arcade/core";
import { extendGame } from "@tick-arcade/core/engine";
console.log("loading");
const meddle = (world) => { %s };
const systems = [{ name: "meddle", run: meddle, before: "lives" }];
export default extendGame(stars, { name: "meddler", systems });
"""


@pytest.fixture
def mod(tmp_path):
    """Writes a mod, where no core is installed, that runs this code at each tick."""

    def mod(code):
        path = tmp_path / "mod.mjs"
        path.write_text(MOD % code)
        return path

    return mod


def children():
    return psutil.Process().children(recursive=True)


def python(code):
    """Runs a program that has `env`. Its stderr ends only once its children, which share it, have."""
    start = "import os, signal, tick_arcade; env = tick_arcade.ArcadeEnv('stars'); env.reset(seed=1)\n"
    variables = {**os.environ, "PYTHONPATH": str(ROOT / "packages/python/src")}
    command = [sys.executable, "-W", "error::ResourceWarning", "-c", start + code]
    return subprocess.run(command, env=variables, capture_output=True, text=True, timeout=60)


def test_a_mod_is_played_by_its_path_and_may_print(make, mod, capfd):
    env = make("game", game=mod('world.score += 2; process.stdout.write("tick ")'), frame_skip=3)
    env.reset()
    assert env.step(0)[1] == 6
    assert capfd.readouterr() == ("", "loading\ntick tick tick ")


def test_a_mod_on_the_core_that_is_installed_beside_it_has_the_expert(make, mod, tmp_path):
    (tmp_path / "node_modules").symlink_to(ROOT / "docs/examples/node_modules")
    own, shipped = make("game", game=mod(""), frame_skip=4), make("stars", frame_skip=4)
    ends = []
    for env in (own, shipped):
        env.reset(seed=1)
        ends.append([env.step(env.unwrapped.expert_action())[-1]["score"] for _ in range(200)][-1])
    assert ends[0] == ends[1] > 0


def test_a_mod_that_throws_is_told_with_the_seed_and_the_tick(make, mod):
    env = make("game", game=mod('if (world.tick === 3) throw new RangeError("oh no")'), frame_skip=4)
    env.reset(seed=8)
    with pytest.raises(GameError, match="seed 8, tick 3: oh no"):
        env.step(0)
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_a_missing_node_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("ARCADE_NODE", raising=False)
    with pytest.raises(NodeError, match=r"Node 20\.19 or later is needed, but node was not found"):
        ArcadeEnv("stars")


def test_an_old_node_is_named(monkeypatch, tmp_path):
    old = tmp_path / "node"
    old.write_text("#!/bin/sh\necho v20.9.0")
    old.chmod(0o755)
    monkeypatch.setenv("ARCADE_NODE", str(old))
    with pytest.raises(NodeError, match=r"is version 20\.9\.0"):
        ArcadeEnv("stars")


def test_a_dead_child_raises_once_and_reset_starts_another(make):
    envs = make("stars", num_envs=2, workers=2)
    envs.reset()
    children()[1].kill()
    with pytest.raises(NodeError, match="ended with signal 9"):
        envs.step([0, 0])
    assert children() == []
    envs.reset()
    assert envs.step([0, 0])[-1]["tick"].tolist() == [1, 1]


def test_reset_replaces_a_child_that_died_between_calls(make):
    envs = make("stars", num_envs=2, workers=2)
    envs.reset()
    dead = children()[1]
    dead.kill()
    os.waitid(os.P_PID, dead.pid, os.WEXITED | os.WNOWAIT)
    envs.reset()
    assert envs.step([0, 0])[-1]["tick"].tolist() == [1, 1]


def test_a_fork_cannot_reset_only_some_of_the_episodes_that_it_has_lost():
    result = python("""
import gymnasium
envs = tick_arcade.ArcadeVectorEnv("stars", 2)
envs.reset(seed=1)
if os.fork() == 0:
    try:
        envs.reset(options={"reset_mask": [True, False]})
    except gymnasium.error.ResetNeeded as error:
        print(error)
else:
    os.wait()
""")
    assert result.stdout == "no episode is under way: call reset()\n"


def test_ctrl_c_ends_a_step_that_hangs(make, mod):
    env = make("game", game=mod("while (world.tick === 2);")).unwrapped
    env.reset()
    state = env.clone_state()
    env.step(0)
    threading.Timer(0.2, signal.pthread_kill, (threading.get_ident(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        env.step(0)
    assert children() == []
    env.restore_state(state)
    assert env.step(0)[-1]["tick"] == 1


def test_close_collection_and_a_refusal_leave_no_process():
    env = ArcadeEnv("stars")
    assert len(children()) == 1
    env.close()
    env.close()
    ArcadeEnv("stars")
    gc.collect()
    with pytest.raises(ValueError):
        ArcadeEnv("stars", frame_skip=0)
    assert children() == []


@pytest.mark.parametrize(("ending", "code"), [("", 0), ("os.kill(os.getpid(), signal.SIGKILL)", -9)])
def test_the_child_ends_with_the_interpreter(ending, code):
    result = python(ending)
    assert (result.returncode, result.stderr) == (code, "")


def test_a_fork_gets_a_child_of_its_own_and_leaves_the_first_alone():
    result = python("""
env.step(0)
if os.fork() == 0:
    try:
        env.step(0)
    except tick_arcade.NodeError as error:
        print(error)
    env.reset()
    print(env.step(0)[-1]["tick"])
else:
    os.wait()
    print(env.step(0)[-1]["tick"])
""")
    refusal, *ticks = result.stdout.splitlines()
    assert ("forked" in refusal, ticks, result.returncode) == (True, ["1", "2"], 0)
    assert "ResourceWarning" not in result.stderr
