"""Fly, falsify and train F-16 ground-collision-avoidance controllers.

>>> import gcas
>>> flight = gcas.run("dive", {"initial.alt": "4500 ft"})
>>> flight["verdict"], flight.table["alt_ft"].min()

Importing this package also registers the Gymnasium environment gcas/DiveRecovery-v0.
"""

from importlib.util import find_spec

from ._aircraft import Aircraft
from ._commands import (
    batch,
    check,
    command,
    compare,
    describe,
    envelope,
    estimate,
    falsify,
    monitor,
    prove,
    review,
    run,
)
from ._errors import GcasError, InputError
from ._model import CONTROLS, STATES, jacobians, linearize, rates, trim
from ._policy import Policy
from ._results import Linearization, Result, Search, Trim
from ._server import shutdown

__all__ = [
    "CONTROLS",
    "STATES",
    "Aircraft",
    "GcasError",
    "InputError",
    "Linearization",
    "Policy",
    "Result",
    "Search",
    "Trim",
    "batch",
    "check",
    "command",
    "compare",
    "describe",
    "envelope",
    "estimate",
    "falsify",
    "jacobians",
    "linearize",
    "monitor",
    "prove",
    "rates",
    "review",
    "run",
    "shutdown",
    "trim",
]

if find_spec("gymnasium"):
    import gymnasium

    gymnasium.register(
        "gcas/DiveRecovery-v0",
        entry_point="gcas.envs:DiveRecoveryEnv",
        vector_entry_point="gcas.envs:DiveRecoveryVectorEnv",
    )
