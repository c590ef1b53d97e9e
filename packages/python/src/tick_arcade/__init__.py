"""Gymnasium environments for the games of Tick Arcade. Importing this registers them."""

import gymnasium

from ._child import GameError, NodeError
from ._env import ArcadeEnv, State
from ._options import Options
from ._vector import ArcadeVectorEnv

__all__ = ["GAMES", "ArcadeEnv", "ArcadeVectorEnv", "GameError", "NodeError", "Options", "State"]

GAMES = ("peach", "pacmen", "stars", "orchard")
"""The shipped games. `peach` is `TickArcade/Peach-v0`, and so on. `TickArcade/Game-v0` takes any `game`."""

for _game in (*GAMES, None):
    gymnasium.register(
        f"TickArcade/{(_game or 'game').title()}-v0",
        entry_point="tick_arcade:ArcadeEnv",
        vector_entry_point="tick_arcade:ArcadeVectorEnv",
        kwargs={"game": _game} if _game else {},
    )
