"""How values are written in the server's JSON."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ._errors import InputError
from ._policy import Array, Policies, Policy

DTYPES = {"f64": ">f8", "f32": ">f4"}


def pack(name: str, values: ArrayLike, width: str = "f64") -> dict[str, str]:
    """A column of numbers, or one number for all its rows."""
    try:
        numbers = np.asarray(values, dtype=DTYPES[width])
    except (TypeError, ValueError) as error:
        raise InputError(f"{name} must hold numbers: {error}") from None
    if numbers.ndim > 1:
        raise InputError(
            f"{name} must be one column, but has the shape {numbers.shape}"
        )
    return {width: numbers.tobytes().hex()}


def unpack(packed: Mapping[str, str]) -> Array:
    [(width, digits)] = packed.items()
    return np.frombuffer(bytes.fromhex(digits), DTYPES[width]).astype(np.float64)


def encode(value: object, policies: Policies) -> str:
    """JSON, in which each policy stands by a name that is added to `policies`."""

    def plain(item: Any) -> object:
        if isinstance(item, Policy):
            return policies.keys_of(item)
        if isinstance(item, Mapping):
            return dict(item)
        if isinstance(item, os.PathLike):
            return os.fspath(item)
        if isinstance(item, (np.ndarray, np.generic)):
            return item.tolist()
        if callable(item):
            raise InputError(
                "say what the function reads and commands, as in "
                "gcas.Policy(function, inputs=['phi_rad'], outputs=['ps_rad_s'])"
            )
        raise InputError(f"gcas cannot take a {type(item).__name__} here: {item!r}")

    try:
        return json.dumps(value, default=plain, allow_nan=False)
    except ValueError as error:
        raise InputError(str(error)) from None
