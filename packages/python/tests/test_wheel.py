import shutil
import subprocess
import sys

from conftest import ROOT

PACKAGE = ROOT / "packages/python"
FIRST_STEPS = """
import gymnasium as gym, tick_arcade
envs = gym.make_vec("TickArcade/Pacmen-v0", 2, level_seeds=(1, 1), difficulty=1, frame_skip=8)
envs.reset(seed=1)
print(tick_arcade.__file__, *envs.step([1, 2])[-1]["tick"], sep="\\n")
"""


def install(source, target):
    offline = ["--no-index", "--no-deps", "--no-build-isolation"]
    command = [sys.executable, "-m", "pip", "install", *offline, "--target", target, source]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_installed_package_plays_outside_the_checkout(tmp_path):
    result = install(PACKAGE, tmp_path)
    assert result.returncode == 0, result.stderr
    printed = subprocess.check_output([sys.executable, "-c", FIRST_STEPS], cwd=tmp_path, text=True)
    assert printed.splitlines() == [str(tmp_path / "tick_arcade/__init__.py"), "8", "8"]
    assert (tmp_path / "tick_arcade/py.typed").exists()


def test_an_install_before_the_build_says_what_to_run(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "unbuilt", ignore=shutil.ignore_patterns("dist", ".*"))
    assert "pnpm build" in install(tmp_path / "unbuilt", tmp_path / "site").stderr
