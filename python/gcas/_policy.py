"""A Python function as an autopilot."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import InputError

Array = NDArray[np.float64]

# A name with its unit, or the keys name, scale, offset, min and max.
Port = str | Mapping[str, object]


class Policy:
    """A function that flies many aircraft at once.

    It takes an array with a row for each aircraft and a column for each of `inputs`,
    and returns one with a column for each of `outputs`, or a tuple of those columns.
    The rows are any aircraft at any times, so a row's answer must depend on that row
    alone. Other keywords are keys of the autopilot, such as `rate="60 Hz"`.

    >>> level = Policy(lambda x: -4 * x, inputs=["phi_rad"], outputs=["ps_rad_s"])
    """

    def __init__(
        self,
        function: Callable[[Array], ArrayLike | tuple[ArrayLike, ...]],
        inputs: Sequence[Port],
        outputs: Sequence[Port],
        **keys: object,
    ) -> None:
        self.function = function
        self.inputs: list[Port] = [inputs] if isinstance(inputs, str) else list(inputs)
        self.outputs: list[Port] = (
            [outputs] if isinstance(outputs, str) else list(outputs)
        )
        self.keys = keys
        self.name: str = getattr(function, "__name__", "policy").strip("<>")

    def __call__(self, observations: Array) -> Array:
        """The function's answer, checked."""
        answer = self.function(observations)
        if isinstance(answer, tuple):
            columns = [np.broadcast_to(each, len(observations)) for each in answer]
            answer = np.column_stack(columns)
        commands = np.asarray(answer, dtype=np.float64)
        wanted = (len(observations), len(self.outputs))
        if commands.ndim == 1 and len(self.outputs) == 1:
            commands = commands[:, np.newaxis]
        if commands.shape != wanted:
            raise InputError(
                f"the policy {self.name} returned the shape {commands.shape}, not "
                f"{wanted}: a row for each aircraft, and a column for each output"
            )
        return commands

    def __repr__(self) -> str:
        return f"Policy({self.name}, inputs={self.inputs}, outputs={self.outputs})"


class Policies(dict[str, Policy]):
    """The policies of one request, by the names that its scenario calls them."""

    suffix = ""

    def keys_of(self, policy: Policy) -> dict[str, object]:
        """Adds a policy, and gives what stands for it in a scenario."""
        name = policy.name + self.suffix
        while self.setdefault(name, policy) is not policy:
            name += "_"
        ports = {"inputs": policy.inputs, "outputs": policy.outputs}
        return {"type": "policy", "name": name, **ports, **policy.keys}
