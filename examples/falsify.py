"""Looks for a violating flight with SciPy's differential evolution.

Usage: falsify.py [SCENARIO]. The search covers whatever the scenario varies, and each
generation is one batch. It exits with status 1 if it finds no violation.
"""

from __future__ import annotations

import sys

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import differential_evolution

import gcas

Array = NDArray[np.float64]


def falsify(scenario: str) -> tuple[dict[str, str], int]:
    """Gives the worst flight found, as changes, and how many were flown."""
    varied = gcas.describe(scenario)["vary"]
    robustness: list[float] = []

    def objective(population: Array) -> Array:
        cases = {v["column"]: values for v, values in zip(varied, population)}
        flown = gcas.batch(scenario, cases=cases).table["robustness"].to_numpy()
        robustness.extend(flown)
        return flown

    best = differential_evolution(
        objective,
        bounds=[(v["low"], v["high"]) for v in varied],
        callback=lambda x, convergence: min(robustness) <= 0,
        vectorized=True,
        updating="deferred",
        polish=False,
        maxiter=200,
        tol=0,
        seed=np.random.default_rng(1),
    )
    changes = {
        v["setting"]: f"{float(x)!r} {v['unit']}" for v, x in zip(varied, best.x)
    }
    return changes, len(robustness)


def main() -> None:
    scenario = sys.argv[1] if len(sys.argv) > 1 else "arch-comp"
    changes, flights = falsify(scenario)
    worst = gcas.run(scenario, changes)
    print(f"After {flights} flights the least robustness is {worst['robustness']:.3f}:")
    print("gcas run", scenario, *(f"--set '{k}={v}'" for k, v in changes.items()))
    if worst["robustness"] > 0:
        raise SystemExit("no violation was found")


if __name__ == "__main__":
    main()
