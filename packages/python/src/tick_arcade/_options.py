"""The options, and the order that tells the child of them. The child checks their values."""

import difflib
import os
import re
from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypedDict

FilePath = str | os.PathLike[str]


class Options(TypedDict, total=False):
    """What `gymnasium.make` and `gymnasium.make_vec` take. Any may be left out, or be None.

    observation: "grid" by default; "grid+vector" adds the player's speeds, powers and lives; or "pixels".
    picture_size: The width and height of "pixels", each 32 or more; (84, 84) by default.
    window: The columns and rows of tiles to show round the player, or False for the whole level. By default
        only a game of large levels has a window.
    cells_per_tile: Makes the grid finer; 1 by default.
    actions: "few" by default; "all" adds diagonals, Retry and a click on each cell.
    reward: What the reward is the change of: "score" by default, or "progress".
    frame_skip: The ticks in a step; 1 by default.
    sticky_actions: The chance that a tick repeats the last action; 0 by default.
    max_ticks: When an episode is truncated; by default after an hour of play for each level reached.
    levels: A level file, a folder or a playlist, or a list of them; the shipped campaign by default.
    start_level: The level to begin at, from 1.
    level_seeds: In place of `levels`, a first and a last seed. Each episode plays one generated level.
    difficulty: Of those levels, from 1 to 5, or a first and a last to deal out in turn; 3 by default.
    generator_version: Name it to get the same levels from a later release.
    rules: Values for the rules that `arcade rules` lists, by the same names.
    rules_version: Name it to get the same rules from a later release.
    """

    observation: Literal["grid", "grid+vector", "pixels"]
    picture_size: tuple[int, int]
    window: tuple[int, int] | Literal[False]
    cells_per_tile: int
    actions: Literal["few", "all"]
    reward: Literal["score", "progress"]
    frame_skip: int
    sticky_actions: float
    max_ticks: int
    levels: FilePath | Sequence[FilePath]
    start_level: int
    level_seeds: tuple[int, int]
    difficulty: int | tuple[int, int]
    generator_version: int
    rules: Mapping[str, float | str]
    rules_version: int


_IN_JAVASCRIPT = {
    name: re.sub("_(.)", lambda found: found[1].upper(), name) for name in Options.__annotations__
}


def order_of(game: FilePath, options: Mapping[str, Any]) -> dict[str, Any]:
    """The child's first message, but for its count of environments."""
    for name in options.keys() - _IN_JAVASCRIPT.keys():
        near = difflib.get_close_matches(name, _IN_JAVASCRIPT) or _IN_JAVASCRIPT
        raise ValueError(f"unknown option {name!r}; expected {' or '.join(near)}")
    order = {_IN_JAVASCRIPT[name]: value for name, value in options.items() if value is not None}

    observation = order.pop("observation", "grid")
    expect_choice("observation", observation, ("grid", "grid+vector", "pixels"))
    if observation == "pixels":
        order["pixels"] = order.pop("pictureSize", (84, 84))
        if "window" in order:
            raise ValueError("window is for the grid; pixels show what a player sees")
    elif "pictureSize" in order:
        raise ValueError("picture_size needs observation='pixels'")
    if "levels" in order:
        levels = order["levels"]
        order["levels"] = [
            _path("levels", path) for path in (levels if isinstance(levels, list | tuple) else [levels])
        ]
    if not isinstance(order.get("rules", {}), Mapping):
        raise ValueError(f"rules must be a dict such as {{'lives': 1}}, not {order['rules']!r}")
    return {"game": _path("game", game), "actions": "few", "vector": observation == "grid+vector", **order}


def in_python_names(message: str) -> str:
    """A refusal from the child, with the options named as they are here."""
    for name, other in _IN_JAVASCRIPT.items():
        message = re.sub(rf"\b{other}\b", name, message)
    return message


def expect_choice(name: str, value: object, choices: Sequence[object]) -> None:
    if value not in choices:
        raise ValueError(f"{name} must be {' or '.join(map(repr, choices))}, not {value!r}")


def _path(name: str, value: object) -> str:
    if not isinstance(value, str | os.PathLike):
        raise ValueError(f"{name} must be a name or a path, not {value!r}")
    return str(os.fspath(value))
