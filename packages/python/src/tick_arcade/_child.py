"""A Node process, and the messages to and from it. `apps/cli/src/bridge/wire.ts` is the other end."""

import contextlib
import functools
import io
import json
import math
import os
import re
import shutil
import struct
import subprocess
import sys
import weakref
from collections.abc import Mapping
from pathlib import Path
from typing import Any, cast

import numpy as np

from ._options import in_python_names

_SCRIPT = Path(__file__).with_name("dist") / "bridge.js"
_OLDEST_NODE = (20, 19)
# V8 would otherwise let its space for short-lived objects grow to 48 MB in a long run.
_NODE_FLAGS = ("--min-semi-space-size=4", "--max-semi-space-size=4")
_HEADER = struct.Struct("<II")
_BYTES, _JSON, _REFUSAL, _FAULT = 1, 2, 3, 4
_USUAL_PIPE_BYTES, _LARGEST_PIPE_BYTES = 1 << 16, 1 << 20


class NodeError(RuntimeError):
    """Node is missing or too old, or the process that ran the games has ended."""


class GameError(RuntimeError):
    """The code of a game or a mod has failed."""


class Child:
    """Ends when it is closed or collected, and with the interpreter. If that is killed, its input ends."""

    def __init__(self, folder: str) -> None:
        # In a session of its own it gets no Ctrl+C, which a notebook or a debugger outlives.
        self._process = subprocess.Popen(
            [_find_node(), *_NODE_FLAGS, _SCRIPT],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            cwd=folder,
            start_new_session=True,
        )
        self._requests = cast(io.FileIO, self._process.stdin)
        self._answers = cast(io.FileIO, self._process.stdout)
        self._header = memoryview(bytearray(_HEADER.size))
        self.close = weakref.finalize(self, _end, self._process)
        _children.add(self)

    @property
    def is_running(self) -> bool:
        """Whether it runs, and for this process."""
        return self.close.alive and self._process.poll() is None

    def widen(self, size: int) -> None:
        """Lets an answer of this size pass in one piece, where the system allows it."""
        if sys.platform == "linux" and size > _USUAL_PIPE_BYTES:
            import fcntl

            with contextlib.suppress(OSError):
                fcntl.fcntl(self._answers, fcntl.F_SETPIPE_SZ, min(size + _HEADER.size, _LARGEST_PIPE_BYTES))

    def send(self, message: bytes) -> None:
        try:
            while message:
                message = message[self._requests.write(message) :]
        except BrokenPipeError:
            raise self._ended() from None

    def receive(self, into: memoryview | None = None) -> Any:
        """The next answer: a value, bytes, or the exception to raise. Bytes may go `into` a buffer."""
        self._fill(self._header)
        kind, length = _HEADER.unpack(self._header)
        if kind == _BYTES:
            return self._fill(memoryview(bytearray(length)) if into is None else into)
        if kind not in (_JSON, _REFUSAL, _FAULT):
            raise NodeError(
                "something else writes to Node's standard output; check NODE_OPTIONS and the game"
            )
        value = json.loads(self._fill(memoryview(bytearray(length))).tobytes())
        if kind == _REFUSAL:
            return ValueError(in_python_names(value))
        return GameError(value) if kind == _FAULT else value

    def disown(self) -> None:
        """Leaves the process to the one that this was forked from."""
        self.close.detach()
        self._requests.close()
        self._answers.close()
        self._process.returncode = 0

    def _fill(self, buffer: memoryview) -> memoryview:
        rest = buffer
        while rest:
            count = self._answers.readinto(rest)
            if not count:
                raise self._ended()
            rest = rest[count:]
        return buffer

    def _ended(self) -> NodeError:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(1)
        self.close()
        code = self._process.returncode
        how = f"signal {-code}" if code < 0 else f"exit code {code}"
        return NodeError(f"the Node process that ran the games ended with {how}; reset() starts another")


def bytes_message(body: bytes) -> bytes:
    return _HEADER.pack(_BYTES, len(body)) + body


def json_message(fields: Mapping[str, Any]) -> bytes:
    body = json.dumps(_plain("the request", fields)).encode()
    return _HEADER.pack(_JSON, len(body)) + body


def _plain(name: str, value: Any) -> Any:
    """A value as JSON can hold it."""
    if isinstance(value, np.generic | np.ndarray):
        value = value.tolist()
    if isinstance(value, Mapping):
        return {key: _plain(key, item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(name, item) for item in value]
    if value is None or isinstance(value, str | int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    raise ValueError(f"{in_python_names(name)} cannot be {value!r}")


def _end(process: "subprocess.Popen[bytes]") -> None:
    # It holds nothing that must be saved, and may be in the middle of a long search.
    with process:
        process.kill()


def _find_node() -> str:
    name = os.environ.get("ARCADE_NODE") or "node"
    path = shutil.which(name)
    version = path and _version_of(path)
    if path and version and tuple(map(int, version.split("."))) >= _OLDEST_NODE:
        return os.path.abspath(path)
    found = (
        f"{path} is {f'version {version}' if version else 'not Node'}" if path else f"{name} was not found"
    )
    needed = ".".join(map(str, _OLDEST_NODE))
    raise NodeError(
        f"Node {needed} or later is needed, but {found}; install it, or set ARCADE_NODE to its path"
    )


@functools.cache
def _version_of(node: str) -> str | None:
    answer = subprocess.run([node, "--version"], stdin=subprocess.DEVNULL, capture_output=True, text=True)
    found = re.match(r"v(\d+\.\d+\.\d+)", answer.stdout)
    return found[1] if found else None


_children: "weakref.WeakSet[Child]" = weakref.WeakSet()


def _disown_all() -> None:
    for child in _children:
        child.disown()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_disown_all)
