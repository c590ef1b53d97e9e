"""Refuses to make a package that lacks its JavaScript."""

from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class RequireJavaScript(BuildHookInterface):
    def initialize(self, version, build_data):
        if not Path(self.root, "src/tick_arcade/dist/bridge.js").exists():
            raise FileNotFoundError(
                "the games are not built: run `npx --yes pnpm build` in the checkout first"
            )
