"""The bare aircraft: its trims, its rates of change and their slopes."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from ._commands import command
from ._errors import InputError
from ._policy import Array, Policies
from ._results import Linearization, Trim
from ._server import borrowed
from ._wire import pack, unpack

STATES = [
    "vt_ft_s",
    "alpha_rad",
    "beta_rad",
    "phi_rad",
    "theta_rad",
    "psi_rad",
    "p_rad_s",
    "q_rad_s",
    "r_rad_s",
    "pn_ft",
    "pe_ft",
    "alt_ft",
    "pow_pct",
]
CONTROLS = ["throttle", "elevator_deg", "aileron_deg", "rudder_deg"]

POINTS_A_REQUEST = 4096


def trim(vt: str, alt: str, **options: object) -> Trim:
    """Finds steady flight. Options are `climb`, `turn_rate`, `xcg` and `model`.

    >>> trim("502 ft/s", "1000 ft", turn_rate="5 deg/s").controls
    """
    found = command("trim", vt=vt, alt=alt, **options)
    table = pd.DataFrame([found.summary])[STATES + CONTROLS]
    return Trim(found.summary, table, found.ok, found.text, *_point(found))


def linearize(vt: str, alt: str, **options: object) -> Linearization:
    """Gives the linear model at a trim. The table has a row for each mode."""
    found = command("linearize", vt=vt, alt=alt, **options)
    return Linearization(
        found.summary,
        pd.DataFrame(found["modes"]),
        found.ok,
        found.text,
        *_point(found["trim"]),
        *(np.array(found[matrix]) for matrix in "ABCD"),
    )


def rates(
    states: ArrayLike,
    controls: ArrayLike,
    *,
    model: str = "stevens",
    **aircraft: object,
) -> Array:
    """Gives the rate of change of each state, with the shape (..., 13).

    `states` has the shape (..., 13) and `controls` (..., 4), and they are broadcast.
    Other keywords are keys of a scenario's `aircraft`, such as `xcg=0.3`.
    """
    return _evaluate("rates", states, controls, model, aircraft, len(STATES))


def jacobians(
    states: ArrayLike,
    controls: ArrayLike,
    *,
    model: str = "stevens",
    **aircraft: object,
) -> tuple[Array, Array]:
    """Gives the slopes of `rates`: A as (..., 13, 13), and B as (..., 13, 4)."""
    shape = len(STATES), len(STATES + CONTROLS)
    both = _evaluate("jacobians", states, controls, model, aircraft, *shape)
    return both[..., : len(STATES)], both[..., len(STATES) :]


def _point(values: Mapping[str, Any]) -> tuple[Array, Array]:
    return np.array([values[x] for x in STATES]), np.array(
        [values[u] for u in CONTROLS]
    )


def _evaluate(
    op: str,
    states: ArrayLike,
    controls: ArrayLike,
    model: str,
    aircraft: Mapping[str, object],
    *shape: int,
) -> Array:
    x, u = _vectors("states", states, STATES), _vectors("controls", controls, CONTROLS)
    outer = np.broadcast_shapes(x.shape[:-1], u.shape[:-1])
    parts = [np.broadcast_to(part, outer + part.shape[-1:]) for part in (x, u)]
    points = np.concatenate(parts, axis=-1).reshape(-1, len(STATES + CONTROLS))
    changes = {"model": model, **{f"aircraft.{k}": v for k, v in aircraft.items()}}
    values = np.empty((len(points), *shape))
    with borrowed() as server:
        for start in range(0, len(points), POINTS_A_REQUEST):
            some = slice(start, start + POINTS_A_REQUEST)
            packed = pack("points", points[some].ravel())
            # Any scenario will do, since only its aircraft is used.
            reply = server.request(
                op, Policies(), scenario="dive", set=changes, points=packed
            )
            values[some] = unpack(reply["values"]).reshape(-1, *shape)
    return values.reshape(outer + shape)


def _vectors(what: str, given: ArrayLike, names: list[str]) -> Array:
    """A data frame gives its columns by name, so a flight's table will do."""
    if isinstance(given, pd.DataFrame):
        if missing := [name for name in names if name not in given]:
            raise InputError(f"the table of {what} lacks {', '.join(missing)}")
        given = given[names]
    vectors = np.asarray(given, dtype=np.float64)
    if vectors.shape[-1:] != (len(names),):
        raise InputError(
            f"{what} has the shape {vectors.shape}, but its last axis must hold "
            f"{len(names)} values: {', '.join(names)}"
        )
    return vectors
