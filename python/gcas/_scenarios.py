"""The ways in which a call says what to fly."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any, TypeAlias

import pandas as pd
from numpy.typing import ArrayLike

from ._errors import InputError
from ._policy import Policies, Policy
from ._wire import encode, pack

File: TypeAlias = str | os.PathLike[str]

# A shipped name, a file, a scenario's YAML text, or its keys.
Scenario: TypeAlias = File | Mapping[str, object]
Changes: TypeAlias = Mapping[str, object]

# A function, a type such as "auto-gcas", or the keys of any autopilot.
Autopilot: TypeAlias = Policy | str | Mapping[str, object]
Cases: TypeAlias = Mapping[str, Any] | pd.DataFrame


class FoundScenario(str):
    """The YAML of a flight that a search found, with the functions that it names."""

    policies: Mapping[str, Policy] = {}


class Setup:
    """A scenario and its changes as the server takes them, and the policies in them."""

    def __init__(
        self,
        scenario: Scenario,
        changes: Changes | None = None,
        policy: Autopilot | None = None,
        under: Autopilot | None = None,
    ) -> None:
        self.policies = Policies()
        self.source = self.text(scenario)
        chosen = {"autopilot": policy, "autopilot.under": under}
        given = {key: value for key, value in chosen.items() if value is not None}
        self.changes = {**given, **(changes or {})}
        if twice := given.keys() & (changes or {}):
            raise InputError(f"{min(twice)} is given both as a keyword and as a change")

    def text(self, scenario: Scenario) -> str:
        if isinstance(scenario, FoundScenario):
            self.policies.update(scenario.policies)
        if isinstance(scenario, (str, os.PathLike)):
            return os.fspath(scenario)
        return encode(scenario, self.policies) + "\n"

    def fields(self) -> dict[str, object]:
        return {"scenario": self.source, "set": self.changes}


def columns_of(cases: Cases | None) -> dict[str, ArrayLike]:
    if cases is not None and not hasattr(cases, "items"):
        raise InputError("give columns by name, as in {'alt_ft': [3000, 4000]}")
    return {} if cases is None else {str(k): values for k, values in cases.items()}


def pack_cases(cases: Cases | None) -> dict[str, object] | None:
    packed = {name: pack(name, values) for name, values in columns_of(cases).items()}
    return None if cases is None else dict(packed)
