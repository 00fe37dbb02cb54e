"""Times gcas through the Python package.

Usage: throughput.py [SECONDS [WORD]]. Each job whose name has the word is timed for so
long, after as long a warm-up.
"""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from functools import partial

import gymnasium
import numpy as np
from numpy.typing import NDArray

import gcas

RANDOM = np.random.default_rng(1)
AIRCRAFT = 1024

# A name, how many things one call does, and the call.
Job = tuple[str, int, Callable[[], object]]


def recover(seen: NDArray[np.float64]) -> NDArray[np.float64]:
    """Rolls level, and pulls as the wings come level until the nose is up."""
    alpha, phi, theta, p = seen.T
    pull = 4 * np.maximum(np.cos(phi), 0) ** 2 * np.tanh(0.5 - 5 * (theta - alpha))
    return np.column_stack([pull, -2 * phi - 0.5 * p])


def jobs(runs: int) -> Iterator[Job]:
    yield "flights by run", 1, lambda: gcas.run("dive")
    yield "flights by run, fast", 1, lambda: gcas.run("dive", fast=True)

    inputs = ["alpha_rad", "phi_rad", "theta_rad", "p_rad_s"]
    law = gcas.Policy(recover, inputs, ["nz_g", "ps_rad_s"])
    yield "flights by run, NumPy policy", 1, lambda: gcas.run("dive", policy=law)
    batch = partial(gcas.batch, "speed", policy=law, runs=runs)
    yield "flights by batch, NumPy policy", runs, batch

    one = gymnasium.make("gcas/DiveRecovery-v0")
    one.reset()

    def steps() -> None:
        for action in RANDOM.uniform(-1, 1, (100, 2)).astype(np.float32):
            if any(one.step(action)[2:4]):
                one.reset()

    yield "steps of one environment", 100, steps

    many = gymnasium.make_vec("gcas/DiveRecovery-v0", AIRCRAFT)
    many.reset()

    def step_all() -> None:
        many.step(RANDOM.uniform(-1, 1, (AIRCRAFT, 2)))

    yield "steps of a vector environment", AIRCRAFT, step_all

    table = gcas.run("dive").table
    x, u = (np.tile(table[names], (10, 1)) for names in (gcas.STATES, gcas.CONTROLS))
    yield "points by rates", len(x), lambda: gcas.rates(x, u)
    yield "points by jacobians", len(x), lambda: gcas.jacobians(x, u)


def per_second(action: Callable[[], object], seconds: float) -> float:
    """The rate of the action, once Java has had time to compile."""
    for _ in ("warm-up", "timed"):
        start = time.perf_counter()
        calls = 0
        while (elapsed := time.perf_counter() - start) < seconds:
            action()
            calls += 1
    return calls / elapsed


def main() -> None:
    seconds = float(sys.argv[1]) if len(sys.argv) > 1 else 5
    word = sys.argv[2] if len(sys.argv) > 2 else ""
    for name, count, action in jobs(runs=max(20, round(2000 * seconds))):
        if word in name:
            print(f"{count * per_second(action, seconds):11,.0f} a second: {name}")


if __name__ == "__main__":
    main()
