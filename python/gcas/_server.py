"""Starts `gcas serve`, talks to it, and sees that it ends."""

from __future__ import annotations

import contextlib
import io
import json
import os
import signal
import subprocess
import threading
import weakref
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from ._errors import GcasError, InputError
from ._launcher import launcher
from ._policy import Policies
from ._wire import encode

BUFFER_BYTES = 1 << 18
BAD_INPUT = 2
PATIENCE_S = 2


class Purpose(NamedTuple):
    """What a server is fit for. It cannot change its owner or its working folder."""

    owner: int
    folder: str
    allow_code: bool
    # Java compiles the equations for the number of aircraft that it meets first, and
    # after many single flights it would fly a batch at half speed.
    many: bool

    @staticmethod
    def now(allow_code: bool, many: bool) -> Purpose:
        return Purpose(os.getpid(), os.getcwd(), allow_code, many)


class Server:
    """One Java process. It ends when this object is dropped, or with Python."""

    def __init__(self, purpose: Purpose) -> None:
        self.purpose = purpose
        self._turn = threading.Lock()
        command = [*launcher(), "serve", f"--owner={purpose.owner}"]
        try:
            # In a session of its own, Ctrl-C reaches it only if it is being waited for.
            self._process = subprocess.Popen(
                command + ["--allow-code"] * purpose.allow_code,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                bufsize=BUFFER_BYTES,
                start_new_session=True,
            )
        except OSError as error:
            raise GcasError(f"cannot start {command[0]}: {error.strerror}") from error
        self._answered = False
        self.close = weakref.finalize(self, _end, self._process, purpose.owner)
        _all.add(self)

    @property
    def alive(self) -> bool:
        """False in a forked child, which must leave its parent's server alone."""
        return self.purpose.owner == os.getpid() and self._process.poll() is None

    def request(self, op: str, policies: Policies, **fields: object) -> dict[str, Any]:
        """Sends a request, answers its calls of the policies, and gives the reply."""
        body = encode({"op": op, "packed": "f64", **fields}, policies)
        # Only now is it known which policies the fields hold.
        line = f'{body[:-1]}, "policies": {json.dumps(list(policies))}}}\n'
        failures: list[Exception] = []
        with self._turn:
            try:
                reply = self._exchange(line.encode())
                while "call" in reply:
                    reply = self._exchange(self._answer(reply, policies, failures))
            except BaseException:
                self.close()  # It may be deep in a campaign that nobody waits for now.
                raise
        if failures:
            raise failures.pop()
        if not reply.pop("ok"):
            kind = InputError if reply["status"] == BAD_INPUT else GcasError
            raise kind(reply["error"])
        return reply

    def _exchange(self, message: bytes) -> dict[str, Any]:
        assert self._process.stdin and self._process.stdout
        line = b""
        # A pipe that has been closed gives a ValueError.
        with contextlib.suppress(BrokenPipeError, ValueError):
            self._process.stdin.write(message)
            self._process.stdin.flush()
            line = self._process.stdout.readline()
        if not line.endswith(b"\n"):
            raise GcasError(self._why_it_stopped())
        self._answered = True
        reply: dict[str, Any] = json.loads(line)
        return reply

    def _answer(
        self, call: dict[str, Any], policies: Policies, failures: list[Exception]
    ) -> bytes:
        assert isinstance(self._process.stdout, io.BufferedReader)
        observations = np.empty((call["rows"], call["inputs"]), dtype="<f8")
        if self._process.stdout.readinto(observations.data) != observations.nbytes:
            raise GcasError(self._why_it_stopped())
        if not failures:
            try:
                return policies[call["call"]](observations).astype("<f8").tobytes()
            except Exception as failure:
                failures.append(failure)
        # The server gives up a request whose commands are not numbers, and lives on.
        return np.full(call["rows"] * call["outputs"], np.nan, dtype="<f8").tobytes()

    def _why_it_stopped(self) -> str:
        why = f"gcas stopped with status {self._process.wait()}"
        if self._answered:
            return why
        # What it said went to the terminal, which a notebook does not show.
        again = subprocess.run(
            [*launcher(), "--version"], capture_output=True, text=True, errors="replace"
        )
        return f"{why}: {again.stderr.strip()}" if again.returncode else why


def _end(process: subprocess.Popen[bytes], owner: int) -> None:
    if owner != os.getpid():
        process.returncode = 0  # It is not a forked child's to end, or to wait for.
        return
    try:
        _signal(process, signal.SIGTERM)
        process.communicate(timeout=PATIENCE_S)
    except subprocess.TimeoutExpired:
        _signal(process, signal.SIGKILL)
        process.communicate()


def _signal(process: subprocess.Popen[bytes], number: int) -> None:
    """The launcher may still be at work, so its whole group is told."""
    if process.poll() is not None:
        return
    if os.name == "posix":
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, number)
    else:
        process.kill()


# No lock guards these, since a fork could copy it while it is held.
_all: weakref.WeakSet[Server] = weakref.WeakSet()
_idle: dict[Purpose, list[Server]] = {}
_shared: weakref.WeakValueDictionary[Purpose, Server] = weakref.WeakValueDictionary()


@contextlib.contextmanager
def borrowed(*, allow_code: bool = False, many: bool = False) -> Iterator[Server]:
    """A server that nobody else is using, so threads and policies can all call gcas."""
    purpose = Purpose.now(allow_code, many)
    for other in list(_idle):
        if (other.owner, other.folder) != (purpose.owner, purpose.folder):
            _idle.pop(other, None)
    idle = _idle.setdefault(purpose, [])
    server = None
    with contextlib.suppress(IndexError):
        while server is None or not server.alive:
            server = idle.pop()
    if server is None or not server.alive:
        server = Server(purpose)
    try:
        yield server
    finally:
        idle.append(server)


def shared(*, allow_code: bool, many: bool) -> Server:
    """The server that keeps stepped aircraft, for as long as somebody holds it."""
    purpose = Purpose.now(allow_code, many)
    server = _shared.get(purpose)
    if server is None or not server.alive:
        server = _shared[purpose] = Server(purpose)
    return server


def shutdown() -> None:
    """Ends every Java process now, to free its memory. The next call starts another.

    Aircraft that were being stepped are lost. This is done anyway when Python ends.
    """
    for server in list(_all):
        server.close()
