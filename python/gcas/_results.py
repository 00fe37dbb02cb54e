"""What the commands give back."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import pandas as pd

from ._policy import Array


@dataclass(frozen=True, repr=False, eq=False)
class Result(Mapping[str, Any]):
    """A command's summary, by the keys that `--json` has, and its main table.

    `ok` is true when the command would exit with status 0, so it is false if any flight
    failed or is undecided. Printing a result shows what the command would print.
    """

    summary: dict[str, Any]
    table: pd.DataFrame
    ok: bool
    text: str

    def __getitem__(self, key: str) -> Any:
        if key not in self.summary:
            raise KeyError(f"{key!r} is not among {', '.join(self.summary)}")
        return self.summary[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self.summary)

    def __len__(self) -> int:
        return len(self.summary)

    def __bool__(self) -> bool:
        # Otherwise `if gcas.run(...)` would take a crash for a success.
        raise TypeError("a result is neither true nor false; ask for its .ok")

    def __repr__(self) -> str:
        return self.text.rstrip()


@dataclass(frozen=True, repr=False, eq=False)
class Search(Result):
    """`counterexample` is the YAML of a flight that fails, if one was found.

    `gcas.run(search.counterexample)` flies it again, under the same policy.
    """

    counterexample: str | None


@dataclass(frozen=True, repr=False, eq=False)
class Trim(Result):
    """Steady flight, in the order of `gcas.STATES` and `gcas.CONTROLS`."""

    state: Array
    controls: Array


@dataclass(frozen=True, repr=False, eq=False)
class Linearization(Trim):
    """x' = A x + B u and y = C x + D u, in departures from the trim."""

    A: Array
    B: Array
    C: Array
    D: Array
