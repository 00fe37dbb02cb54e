"""Aircraft that fly under your commands, a step at a time."""

from __future__ import annotations

import collections
import itertools
import weakref
from collections.abc import Sequence
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import GcasError, InputError
from ._policy import Array, Policies
from ._scenarios import (
    Autopilot,
    Cases,
    Changes,
    Scenario,
    Setup,
    columns_of,
    pack_cases,
)
from ._server import Server, shared
from ._wire import pack, unpack

_names = itertools.count()

# Groups that a server may forget. A finaliser cannot tell it so, since the collector
# may run in the middle of another request.
_dropped: weakref.WeakKeyDictionary[Server, collections.deque[str]]
_dropped = weakref.WeakKeyDictionary()


class Aircraft:
    """So many aircraft, which belong to this object alone and never meet each other.

    `aircraft["alt_ft"]` is what each one's sensors read now. `ended` describes each
    flight that is over, and `taken_over` marks those that the guardian flew last.

    >>> with Aircraft("dive-recovery", count=1000, under="auto-gcas") as aircraft:
    ...     aircraft.step(nz_g=2, ps_rad_s=-aircraft["phi_rad"])
    """

    ended: list[dict[str, Any]]
    taken_over: NDArray[np.bool_]

    def __init__(
        self,
        scenario: Scenario,
        changes: Changes | None = None,
        *,
        count: int | None = None,
        cases: Cases | None = None,
        under: Autopilot | None = None,
        signals: Sequence[str] | None = None,
        seed: int | None = None,
        exact: bool = True,
        allow_code: bool = False,
    ) -> None:
        """Unless `exact`, commands and readings cross at 7 digits, which is faster."""
        setup = Setup(scenario, changes)
        if count is None:
            count = max(map(np.size, columns_of(cases).values()), default=1)
        self._count = count
        self._policies = setup.policies
        self._width = "f64" if exact else "f32"
        self._group = str(next(_names))
        server = shared(allow_code=allow_code, many=count != 1)
        self._server: Server | None = server
        dropped = _dropped.setdefault(server, collections.deque())
        while dropped:
            server.request("stop", Policies(), group=dropped.pop())
        self._drop = weakref.finalize(self, dropped.append, self._group)
        self._send(
            "start",
            **setup.fields(),
            count=count,
            cases=pack_cases(cases),
            under=under,
            signals=signals,
            seed=seed,
        )

    def step(self, ticks: int = 1, **commands: ArrayLike) -> None:
        """Flies on by ticks of 1/30 s, under commands such as `nz_g=2`.

        Each is one number for all, or one for each. What is left out stays as it was.
        """
        packed = {k: pack(k, values, self._width) for k, values in commands.items()}
        self._send("step", ticks=ticks, commands=packed)

    def reset(self, which: ArrayLike | None = None) -> None:
        """Gives new flights to all the aircraft, or to these, by number or by mask."""
        if which is not None and np.asarray(which).dtype == np.bool_:
            if np.shape(which) != (len(self),):
                raise InputError(f"a mask must have the shape ({len(self)},)")
            which = np.flatnonzero(which)
        self._send("reset", aircraft=None if which is None else pack("which", which))

    def close(self) -> None:
        """Gives the aircraft up. Java ends when the last have been given up."""
        self._drop()
        self._server = None

    def __getitem__(self, signal: str) -> Array:
        if signal not in self._columns:
            known = ", ".join(self._columns)
            raise KeyError(f"name the signal {signal!r} as one of {known}")
        column = self._columns[signal]
        return unpack(column) if isinstance(column, dict) else np.array(column)

    def __len__(self) -> int:
        return self._count

    def __enter__(self) -> Aircraft:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError("aircraft in flight cannot be copied; start others")

    def _send(self, op: str, **fields: object) -> None:
        if self._server is None:
            raise GcasError("these aircraft have been closed")
        if op != "start" and not self._server.alive:
            raise GcasError(
                "these aircraft were lost to an interruption or a fork; "
                "start others, or reset the environment"
            )
        reply = self._server.request(
            op, self._policies, group=self._group, packed=self._width, **fields
        )
        self._columns: dict[str, Any] = reply["columns"]
        self.ended = reply["ended"]
        self.taken_over = np.zeros(len(self), dtype=np.bool_)
        self.taken_over[reply["taken_over"]] = True
