"""The Gymnasium environment gcas/DiveRecovery-v0, single and vector."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box
from gymnasium.utils import EzPickle
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._aircraft import Aircraft
from ._errors import GcasError, InputError
from ._horizon import SIGNALS, horizon
from ._model import STATES
from ._policy import Array, Policy, Port
from ._scenarios import Autopilot, Changes, File, Scenario

Floats: TypeAlias = NDArray[np.float32]
Flags: TypeAlias = NDArray[np.bool_]
Picture: TypeAlias = NDArray[np.uint8]
Info: TypeAlias = dict[str, Any]

# The default observations, each with a size that no flight within the envelope reaches.
OBSERVED = {
    "vt_ft_s": 5000.0,
    "alpha_rad": np.pi,
    "phi_rad": 1000.0,
    "theta_rad": np.pi,
    "p_rad_s": 50.0,
    "q_rad_s": 50.0,
    "agl_ft": 200_000.0,
}
LARGEST_OBSERVATION = 1e8

# The default commands, each with its values at the actions -1 and 1.
COMMANDED = {"nz_g": (-1.0, 5.0), "ps_rad_s": (-3.0, 3.0)}

TICKS_A_SECOND = 30
FEET_A_POINT = 1000.0
EFFORT_COST_PER_S = 0.02
FAILURE_COST = 10.0


class Step(NamedTuple):
    rewards: Array
    terminated: Flags
    truncated: Flags


class Task:
    """What is flown, seen, commanded and rewarded. Both environments have one."""

    def __init__(
        self,
        scenario: Scenario = "dive-recovery",
        changes: Changes | None = None,
        *,
        under: Autopilot | None = None,
        inputs: Sequence[str] = tuple(OBSERVED),
        outputs: Mapping[str, tuple[float, float]] = COMMANDED,
        ticks: int = 1,
        allow_code: bool = False,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "rgb_array"):
            raise InputError(f"render_mode must be 'rgb_array', not {render_mode!r}")
        if ticks < 1:
            raise InputError(f"a step must have at least 1 tick, not {ticks}")
        if not isinstance(outputs, Mapping):
            raise InputError(
                f"outputs must give each command's range, as in {COMMANDED}"
            )
        self.inputs = list(inputs)
        self.outputs = list(outputs)
        self._low, self._high = np.array(list(outputs.values()), dtype=np.float64).T
        self._ticks = ticks
        self._steps_a_second = TICKS_A_SECOND / ticks
        self._rate = f"{self._steps_a_second:g} Hz"
        self._start: dict[str, Any] = {
            "scenario": scenario,
            "changes": changes,
            "under": under,
            "signals": [
                *self.inputs,
                "t_s",
                "alt_ft",
                *(SIGNALS if render_mode else ()),
            ],
            "exact": False,
            "allow_code": allow_code,
        }
        sizes = [OBSERVED.get(name, LARGEST_OBSERVATION) for name in self.inputs]
        self._largest = np.array(sizes, dtype=np.float32)
        self._aircraft: Aircraft | None = None
        self._drawn_from: np.random.Generator | None = None

    def policy(self, act: Callable[[Floats], ArrayLike]) -> Policy:
        """A function from rows of observations to rows of actions, as an autopilot."""

        def agent(observations: Array) -> ArrayLike:
            return act(observations.astype(np.float32))

        return Policy(agent, self.inputs, self._ports(), rate=self._rate)

    def network(self, file: File) -> dict[str, object]:
        """The same for an ONNX file."""
        return {
            "type": "onnx",
            "file": os.fspath(file),
            "inputs": self.inputs,
            "outputs": self._ports(),
            "rate": self._rate,
        }

    def _ports(self) -> list[Port]:
        return [
            {
                "name": name,
                "offset": (low + high) / 2,
                "scale": (high - low) / 2,
                "min": low,
                "max": high,
            }
            for name, low, high in zip(
                self.outputs, self._low.tolist(), self._high.tolist()
            )
        ]

    def _spaces(self) -> tuple[Box, Box]:
        return Box(-self._largest, self._largest), Box(-1, 1, (len(self.outputs),))

    @property
    def _flying(self) -> Aircraft:
        if self._aircraft is None:
            raise ResetNeeded("reset the environment first")
        return self._aircraft

    def _begin(self, count: int, random: np.random.Generator, options: Info) -> None:
        if unknown := [key for key in options if key != "state"]:
            raise InputError(
                f"unknown option {unknown[0]!r}; choose a start as in "
                "options={'state': {'alt_ft': 3000}}"
            )
        state = options.get("state")
        if isinstance(state, np.ndarray) and state.shape[-1:] == (len(STATES),):
            state = dict(zip(STATES, state.T))
        if state is None and random is self._drawn_from:
            # The next flights of the same seed need no reading of the scenario.
            with contextlib.suppress(GcasError):  # They may have been lost.
                return self._flying.reset()
        seed = int(random.integers(2**53))
        started = Aircraft(**self._start, count=count, cases=state, seed=seed)
        self._close()
        self._aircraft = started
        self._drawn_from = random if state is None else None

    def _observe(self) -> Floats:
        seen = np.empty((len(self._flying), len(self.inputs)), dtype=np.float32)
        for column, name in enumerate(self.inputs):
            seen[:, column] = self._read(name)
        return np.clip(seen, -self._largest, self._largest)

    def _read(self, name: str) -> Array:
        values = self._flying[name]
        values[~np.isfinite(values)] = 0  # The last row of a flight that diverged.
        return values

    def _step(self, actions: ArrayLike, shape: tuple[int, ...]) -> Step:
        if np.shape(actions) != shape:
            raise InputError(f"actions have the shape {shape}, not {np.shape(actions)}")
        aircraft = self._flying
        rows = np.clip(np.asarray(actions, np.float64), -1, 1).reshape(
            len(aircraft), -1
        )
        seconds, altitude = aircraft["t_s"], self._read("alt_ft")
        commands = self._low + (rows + 1) / 2 * (self._high - self._low)
        aircraft.step(self._ticks, **dict(zip(self.outputs, commands.T)))

        strayed = np.abs(self._read("alt_ft") - altitude)
        effort = (rows**2).sum(axis=1) * (aircraft["t_s"] - seconds)
        rewards = -strayed / FEET_A_POINT - EFFORT_COST_PER_S * effort
        terminated, truncated = np.zeros((2, len(aircraft)), dtype=np.bool_)
        for end in aircraft.ended:
            flags = truncated if end["outcome"] == "completed" else terminated
            flags[end["aircraft"]] = True
            if end["verdict"] != "passed":
                rewards[end["aircraft"]] -= FAILURE_COST
        return Step(rewards, terminated, truncated)

    def _pictures(self) -> tuple[Picture, ...]:
        return tuple(map(horizon, *map(self._read, SIGNALS), self._flying.taken_over))

    def _close(self) -> None:
        if self._aircraft is not None:
            self._aircraft.close()
            self._aircraft = self._drawn_from = None


def _debrief(end: Info) -> Info:
    return {
        "is_success": end["verdict"] == "passed",
        "verdict": end["verdict"],
        "reason": end["reason"] or "",
        "outcome": end["outcome"],
        **{key: np.float64(end[key]) for key in ("robustness", "min_agl_ft")},
    }


class DiveRecoveryEnv(gymnasium.Env[Floats, Floats], EzPickle):
    """One aircraft. It takes the keywords of `Task`. A copy has its own aircraft."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": TICKS_A_SECOND}

    def __init__(self, **keywords: Any) -> None:
        EzPickle.__init__(self, **keywords)
        self.task = Task(**keywords)
        self.render_mode = keywords.get("render_mode")
        self.metadata = {**self.metadata, "render_fps": self.task._steps_a_second}
        self.observation_space, self.action_space = self.task._spaces()

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Floats, Info]:
        """`options={"state": {"alt_ft": 3000}}` chooses any part of the start."""
        super().reset(seed=seed)
        self.task._begin(1, self.np_random, options or {})
        return self.task._observe()[0], {}

    def step(self, action: Floats) -> tuple[Floats, float, bool, bool, Info]:
        aircraft = self.task._flying
        if aircraft.ended:
            raise ResetNeeded("the flight is over; reset the environment")
        step = self.task._step(action, (len(self.task.outputs),))
        info = {"taken_over": bool(aircraft.taken_over[0])}
        for end in aircraft.ended:
            info.update(_debrief(end))
        return (
            self.task._observe()[0],
            float(step.rewards[0]),
            bool(step.terminated[0]),
            bool(step.truncated[0]),
            info,
        )

    def render(self) -> Any:
        return self.task._pictures()[0] if self.render_mode else None

    def close(self) -> None:
        self.task._close()


class DiveRecoveryVectorEnv(VectorEnv[Floats, Floats, Any], EzPickle):
    """Many aircraft in one call. One whose flight ends is reset in the next step."""

    metadata = {**DiveRecoveryEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, **keywords: Any) -> None:
        EzPickle.__init__(self, num_envs, **keywords)
        self.num_envs = num_envs
        self.task = Task(**keywords)
        self.render_mode = keywords.get("render_mode")
        self.metadata = {**self.metadata, "render_fps": self.task._steps_a_second}
        self.single_observation_space, self.single_action_space = self.task._spaces()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Floats, Info]:
        """`options` may have `state`, by column, or else Gymnasium's `reset_mask`."""
        super().reset(seed=seed)
        if options is not None and list(options) == ["reset_mask"]:
            self.task._flying.reset(options["reset_mask"])
        else:
            self.task._begin(self.num_envs, self.np_random, options or {})
        return self.task._observe(), {}

    def step(self, actions: Floats) -> tuple[Floats, Array, Flags, Flags, Info]:
        aircraft = self.task._flying
        over = [end["aircraft"] for end in aircraft.ended]
        step = self.task._step(actions, (self.num_envs, len(self.task.outputs)))
        if over:
            aircraft.reset(over)
            for column in step.rewards, step.terminated, step.truncated:
                column[over] = 0
        info = {
            "taken_over": aircraft.taken_over,
            "_taken_over": np.ones(self.num_envs, dtype=np.bool_),
        }
        for end in aircraft.ended:
            info = self._add_info(info, _debrief(end), end["aircraft"])
        return self.task._observe(), *step, info

    def render(self) -> Any:
        return self.task._pictures() if self.render_mode else None

    def close_extras(self, **keywords: Any) -> None:
        if hasattr(self, "task"):  # Gymnasium also closes one that could not be made.
            self.task._close()
