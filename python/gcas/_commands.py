"""The commands as functions. Each keyword is the option of the same name."""

from __future__ import annotations

import contextlib
import os
import tempfile
import uuid
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import pandas as pd

from ._errors import InputError
from ._policy import Policies
from ._results import Result, Search
from ._scenarios import (
    Autopilot,
    Cases,
    Changes,
    File,
    FoundScenario,
    Scenario,
    Setup,
    columns_of,
    pack_cases,
)
from ._server import borrowed
from ._wire import encode, unpack

# A file in any format that gcas reads, a table of our columns, or a run.
Log: TypeAlias = File | pd.DataFrame | Result

FLY_MANY = {"batch", "compare", "estimate", "envelope", "adapt", "prove"}
MOST_RUNS_IN_A_REPLY = 1_000_000
COUNTEREXAMPLE = "counterexample.yaml"
SCRATCH = "gcas-scratch-"


def run(
    scenario: Scenario,
    changes: Changes | None = None,
    *,
    policy: Autopilot | None = None,
    under: Autopilot | None = None,
    seed: int | None = None,
    signals: Sequence[str] | None = None,
    fast: bool = False,
    out: File | None = None,
    allow_code: bool = False,
) -> Result:
    """Flies once. The table has a row for each tick.

    `changes` are as after --set. `policy` replaces the scenario's autopilot, and
    `under` gives it a guardian. `fast` flies as a batch would. With `out`, the monitor
    rides along, and the files and the report are written to that folder.
    """
    setup = Setup(scenario, _seeded(changes, seed), policy, under)
    flown = _in_memory("run", setup, allow_code, signals=signals, fast=fast)
    if out is None:
        return flown
    if fast:
        raise InputError("a fast run writes no files; leave out fast or out")
    written = _fly("run", setup, out=out, allow_code=allow_code)
    return replace(written, table=flown.table)


def batch(
    scenario: Scenario,
    changes: Changes | None = None,
    *,
    policy: Autopilot | None = None,
    under: Autopilot | None = None,
    runs: int | None = None,
    sampling: str | None = None,
    cases: Cases | File | None = None,
    seed: int | None = None,
    threads: int | None = None,
    out: File | None = None,
    allow_code: bool = False,
) -> Result:
    """Flies `runs` samples, or your `cases`. The table has a row for each flight."""
    setup = Setup(scenario, _seeded(changes, seed), policy, under)
    options: dict[str, Any] = {"runs": runs, "sampling": sampling, "threads": threads}
    fits = sampling != "corners" and (runs or 0) <= MOST_RUNS_IN_A_REPLY
    if (
        out is None
        and fits
        and not isinstance(cases, (str, os.PathLike))
        and _numeric(cases)
    ):
        packed = pack_cases(cases)
        result = _in_memory("batch", setup, allow_code, cases=packed, **options)
        for name, values in columns_of(cases).items():
            if name not in result.table:  # As in runs.csv, it keeps the unit given.
                result.table[name] = np.resize(values, len(result.table))
        return result
    # A function may have changed since a batch was stopped, so that one is not resumed.
    setup.policies.suffix = "_" + uuid.uuid4().hex[:8]
    with _as_file(cases, "cases") as file, _folder(out) as (folder, where):
        result = _fly(
            "batch", setup, cases=file, allow_code=allow_code, **options, **where
        )
        return _with_table(result, folder / "runs.csv")


def compare(
    scenario: Scenario,
    changes: Changes | None = None,
    *,
    against: Changes,
    policy: Autopilot | None = None,
    under: Autopilot | None = None,
    cases: Cases | File | None = None,
    out: File | None = None,
    **options: object,
) -> Result:
    """Flies each case twice: as A, and as B, which has the changes in `against` too.

    The table has a row for each pair.
    """
    setup = Setup(scenario, changes, policy, under)
    options["with"] = against
    with _as_file(cases, "cases") as file, _folder(out) as (folder, where):
        result = _fly("compare", setup, cases=file, **options, **where)
        return _with_table(result, folder / "pairs.csv")


def falsify(
    scenario: Scenario,
    changes: Changes | None = None,
    *,
    policy: Autopilot | None = None,
    under: Autopilot | None = None,
    out: File | None = None,
    **options: object,
) -> Search:
    """Searches for a flight that fails. Options include `budget`, `repeat` and `seed`.

    The table has a row for each flight.
    """
    setup = Setup(scenario, changes, policy, under)
    with _folder(out) as (folder, where):
        result = _fly("falsify", setup, **options, **where)
        result = _with_table(result, folder / "simulations.csv")
        return _search(result, setup, folder / COUNTEREXAMPLE, result["falsified"])


def estimate(
    scenario: Scenario,
    changes: Changes | None = None,
    *,
    policy: Autopilot | None = None,
    under: Autopilot | None = None,
    out: File | None = None,
    **options: object,
) -> Search:
    """Estimates the probability of a failure. Options include `budget` and `seed`.

    The table has a row for each cause, and the counterexample is the likeliest failure.
    """
    setup = Setup(scenario, changes, policy, under)
    with _folder(out) as (folder, where):
        result = _fly("estimate", setup, **options, **where)
        table = pd.DataFrame(result["causes"], columns=["cause", "probability"])
        likeliest = folder / "likeliest.yaml"
        return _search(
            replace(result, table=table), setup, likeliest, likeliest.exists()
        )


def envelope(
    scenario: Scenario,
    changes: Changes | None = None,
    *,
    policy: Autopilot | None = None,
    under: Autopilot | None = None,
    out: File | None = None,
    **options: object,
) -> Result:
    """Maps the altitude needed to recover. The table has a row for each cell."""
    setup = Setup(scenario, changes, policy, under)
    with _folder(out) as (folder, where):
        result = _fly("envelope", setup, **options, **where)
        return _with_table(result, folder / "envelope.csv")


def prove(
    scenario: Scenario,
    changes: Changes | None = None,
    *,
    out: File | None = None,
    **options: object,
) -> Search:
    """Proves that every flight in the box passes, or finds one that does not.

    Options include `time_limit` and `map`. The table has a row for each cell.
    """
    setup = Setup(scenario, changes)
    with _folder(out) as (folder, where):
        result = _fly("prove", setup, **options, **where)
        result = _with_table(result, folder / "cells.csv")
        failed = result["verdict"] == "falsified"
        return _search(result, setup, folder / COUNTEREXAMPLE, failed)


def describe(
    scenario: Scenario, changes: Changes | None = None, *, allow_code: bool = False
) -> Result:
    """Gives a scenario's YAML and requirements. The table has what it varies."""
    setup = Setup(scenario, changes)
    with borrowed(allow_code=allow_code) as server:
        reply = server.request("describe", setup.policies, **setup.fields())
    return Result(reply, pd.DataFrame(reply["vary"]), True, reply["yaml"])


def check(log: Log, *formulas: str, **options: object) -> Result:
    """Checks requirements against a log. The table has a row for each."""
    with _as_file(log, "log") as file:
        result = command("check", file, *formulas, **options)
    return replace(result, table=pd.DataFrame(result["requirements"]))


def monitor(log: Log, *, out: File | None = None, **options: object) -> Result:
    """Predicts each row of a log, and raises alarms. The table has the predictions."""
    with _as_file(log, "log") as file, _folder(out) as (folder, where):
        result = command("monitor", file, **options, **where)
        return _with_table(result, folder / "predictions.csv")


def review(
    log: Log, *formulas: str, out: File | None = None, **options: object
) -> Result:
    """Judges anyone's flight, and tries the Auto-GCAS on it.

    The table is the log in our columns. Options include `terrain` and `ground`.
    """
    with _as_file(log, "log") as file, _folder(out) as (folder, where):
        result = command("review", file, *formulas, **options, **where)
        return _with_table(result, folder / "flight.csv")


def command(name: str, *args: object, **options: object) -> Result:
    """Runs any command as the command line would. The table is empty.

    `turn_rate="3 deg/s"` stands for --turn-rate, True for an option with no value, a
    list for an option that is repeated, and a dictionary for one with KEY=VALUE.

    >>> command("lqr", vt="502 ft/s", alt="1000 ft", actuators=True)["gains"]
    """
    return _command(name, args, options, Policies())


def _command(
    name: str,
    args: Sequence[object],
    options: Mapping[str, object],
    policies: Policies,
) -> Result:
    def text(value: object) -> str:
        if value is None or isinstance(value, (str, os.PathLike)):
            return os.fspath(value or "")
        if isinstance(value, float) and value.is_integer():
            value = int(value)  # as in budget=1e6
        return encode(value, policies)

    words = [name]
    for key, value in options.items():
        option = "--" + key.replace("_", "-")
        if value is True:
            words.append(option)
        elif isinstance(value, Mapping):
            words += [f"{option}={k}={text(v)}" for k, v in value.items()]
        elif isinstance(value, (list, tuple)):
            words += [f"{option}={text(item)}" for item in value]
        elif value is not None and value is not False:
            words.append(f"{option}={text(value)}")
    words += map(text, args)
    allow_code = bool(options.get("allow_code"))
    with borrowed(allow_code=allow_code, many=name in FLY_MANY) as server:
        reply = server.request("command", policies, args=words)
    # Lines that point to a temporary folder would lead nowhere.
    told = "".join(
        line for line in reply["text"].splitlines(True) if SCRATCH not in line
    )
    return Result(reply["summary"], pd.DataFrame(), reply["status"] == 0, told)


def _fly(name: str, setup: Setup, **options: object) -> Result:
    options = {"set": setup.changes, **options}
    return _command(name, [setup.source], options, setup.policies)


def _in_memory(op: str, setup: Setup, allow_code: bool, **fields: object) -> Result:
    with borrowed(allow_code=allow_code, many=op in FLY_MANY) as server:
        reply = server.request(op, setup.policies, **setup.fields(), **fields)
    columns = {
        name: unpack(column) if isinstance(column, dict) else column
        for name, column in reply.pop("columns").items()
    }
    if "run" in columns:
        columns["run"] = np.asarray(columns["run"], dtype=np.int64)
    text = reply.pop("text")
    return Result(reply, pd.DataFrame(columns), reply["verdict"] == "passed", text)


def _numeric(cases: Cases | None) -> bool:
    """Cases with notes or earlier results among them are read as a case file is."""
    return all(
        np.asarray(each).dtype.kind in "iuf" for each in columns_of(cases).values()
    )


def _seeded(changes: Changes | None, seed: int | None) -> Changes | None:
    return changes if seed is None else {**(changes or {}), "seed": seed}


@contextlib.contextmanager
def _folder(out: File | None) -> Iterator[tuple[Path, dict[str, object]]]:
    """Where a command's files go, and the options that say so."""
    if out is not None:
        yield Path(out), {"out": out}
        return
    with tempfile.TemporaryDirectory(prefix=SCRATCH) as scratch:
        yield Path(scratch), {"out": scratch, "no_report": True}


@contextlib.contextmanager
def _as_file(table: Log | Cases | None, name: str) -> Iterator[File | None]:
    if table is None or isinstance(table, (str, os.PathLike)):
        yield table
        return
    if isinstance(table, Result):
        table = table.table
    if not isinstance(table, pd.DataFrame):
        columns = np.broadcast_arrays(*map(np.atleast_1d, table.values()))
        table = pd.DataFrame(dict(zip(table, columns)))
    with tempfile.TemporaryDirectory(prefix=SCRATCH) as scratch:
        file = Path(scratch, f"{name}.csv")
        # A log's time is often its index.
        table.to_csv(file, index=table.index.name not in (None, *table.columns))
        try:
            yield file
        except InputError as error:
            error.args = (str(error).replace(str(file), f"the {name} as CSV"),)
            raise


def _with_table(result: Result, file: Path) -> Result:
    table = pd.read_csv(file, float_precision="round_trip", converters={"reason": str})
    return replace(result, table=table)


def _search(result: Result, setup: Setup, file: Path, failed: bool) -> Search:
    found = None
    if failed:
        found = FoundScenario(file.read_text(encoding="utf-8"))
        found.policies = setup.policies
    return Search(result.summary, result.table, result.ok, result.text, found)
