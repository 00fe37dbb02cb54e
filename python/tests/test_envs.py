"""The environments, under Gymnasium's own checker and wrappers."""

from __future__ import annotations

import copy
from collections.abc import Iterator
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium import wrappers
from gymnasium.utils.env_checker import check_env
from numpy.typing import NDArray

import gcas
from gcas.envs import DiveRecoveryEnv, DiveRecoveryVectorEnv

ID = "gcas/DiveRecovery-v0"
HANDS_OFF = np.array([-2 / 3, 0], dtype=np.float32)
START = {"vt_ft_s": 600, "phi_deg": 120, "theta_deg": -40, "alt_ft": 4000}


@pytest.fixture(scope="module", autouse=True)
def keep_java() -> Iterator[None]:
    with gcas.Aircraft("dive"), gcas.Aircraft("dive", count=2):
        yield


def finish(env: gymnasium.Env[Any, Any], **state: float) -> tuple[bool, dict[str, Any]]:
    env.reset(options={"state": {**START, **state}})
    while True:
        seen, _, terminated, truncated, info = env.step(HANDS_OFF)
        assert seen in env.observation_space
        if terminated or truncated:
            return terminated, info


@pytest.mark.parametrize("under", [None, "auto-gcas"])
def test_gymnasiums_checker_has_no_warning(under: str | None) -> None:
    check_env(gymnasium.make(ID, under=under).unwrapped)


def test_a_guardian_saves_a_chosen_start_under_wrappers() -> None:
    terminated, info = finish(gymnasium.make(ID))
    assert terminated and info["outcome"] == "ground_contact" and not info["is_success"]
    env = gymnasium.make(ID, under="auto-gcas", ticks=3)
    env = wrappers.FrameStackObservation(wrappers.NormalizeObservation(env), 2)
    terminated, info = finish(wrappers.RecordEpisodeStatistics(env))
    assert not terminated and info["is_success"] and info["episode"]["l"] == 150


def test_a_flight_that_shows_nothing_or_breaks_a_requirement_is_no_success() -> None:
    _, info = finish(gymnasium.make(ID, changes={"duration": "1 s"}), alt_ft=900)
    assert info["verdict"] == "undecided" and not info["is_success"]
    climbing = {"duration": "1 s", "require": ["always(theta > 0)"]}
    _, info = finish(gymnasium.make(ID, changes=climbing))
    assert info["verdict"] == "failed" and info["robustness"] < 0


def test_environments_and_their_copies_never_share_aircraft() -> None:
    first = DiveRecoveryEnv()
    first.reset(seed=1)
    alone = [first.step(HANDS_OFF)[0] for _ in range(3)]
    first.reset(seed=1)
    for expected in alone:
        for other in DiveRecoveryEnv(), copy.copy(first), copy.deepcopy(first):
            other.reset(seed=2)
            other.step(-HANDS_OFF)
            other.close()
        assert np.array_equal(first.step(HANDS_OFF)[0], expected)


def test_the_vector_environment_agrees_with_single_ones_and_resets_next_step() -> None:
    heights = [600.0, 900.0, 20000.0]
    many = gymnasium.make_vec(ID, 3, ticks=15, changes={"duration": "3 s"})
    assert isinstance(many, DiveRecoveryVectorEnv)
    counted = wrappers.vector.RecordEpisodeStatistics(many)
    first, _ = counted.reset(seed=0, options={"state": {**START, "alt_ft": heights}})
    steps: list[Any] = [counted.step(np.tile(HANDS_OFF, (3, 1))) for _ in range(7)]
    for i, height in enumerate(heights):
        one = DiveRecoveryEnv(ticks=15, changes={"duration": "3 s"})
        one.reset(options={"state": {**START, "alt_ft": height}})
        for n, (seen, rewards, terminated, truncated, info) in enumerate(steps):
            expected = one.step(HANDS_OFF)
            assert np.array_equal(seen[i], expected[0])
            assert (rewards[i], terminated[i], truncated[i]) == expected[1:4]
            if terminated[i] or truncated[i]:
                assert info["verdict"][i] == expected[4]["verdict"]
                assert info["episode"]["l"][i] == n + 1
                assert np.array_equal(steps[n + 1][0][i], first[i])
                assert steps[n + 1][1][i] == 0
                break
        else:
            pytest.fail("the flight never ended")


def test_a_start_may_be_a_state_vector() -> None:
    state = gcas.trim("502 ft/s", "1000 ft", turn_rate="5 deg/s").state
    seen, _ = DiveRecoveryEnv(inputs=gcas.STATES).reset(options={"state": state})
    assert seen == pytest.approx(state, rel=1e-6)


def test_a_mask_resets_only_some() -> None:
    envs = DiveRecoveryVectorEnv(3)
    before, _ = envs.reset(seed=0)
    after, _ = envs.reset(options={"reset_mask": np.array([False, True, False])})
    assert list((before != after).any(axis=1)) == [False, True, False]


def test_an_agent_flies_as_a_policy_as_it_does_in_the_environment() -> None:
    def act(seen: NDArray[np.float32]) -> NDArray[np.float32]:
        return np.column_stack([-4 * seen[:, 3] - 0.6, -seen[:, 2] - 0.2 * seen[:, 4]])

    env = DiveRecoveryEnv(ticks=3)
    seen, info = env.reset(options={"state": START})
    while "verdict" not in info:
        seen, _, _, _, info = env.step(act(seen[np.newaxis])[0])
    flown = gcas.batch("dive-recovery", policy=env.task.policy(act), cases=START)
    assert flown.table["min_agl_ft"][0] == pytest.approx(info["min_agl_ft"], abs=1)


def test_misuse_is_refused() -> None:
    env = DiveRecoveryEnv()
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(HANDS_OFF)
    with pytest.raises(gcas.InputError, match="'state'"):
        env.reset(options={"alt_ft": 900})
    env.reset()
    with pytest.raises(gcas.InputError, match="shape"):
        env.step(np.zeros(3, dtype=np.float32))
    with pytest.raises(gcas.InputError, match="nz must be"):
        env.step(HANDS_OFF * np.nan)


def test_the_picture_has_the_ground_on_the_side_of_the_lower_wing() -> None:
    envs = DiveRecoveryVectorEnv(2, render_mode="rgb_array")
    envs.reset(options={"state": {"phi_deg": [60, -60], "theta_deg": 0}})
    for picture, ground_on_the_right in zip(envs.render(), [True, False]):
        left_blue, right_blue = picture[80, [20, 220], 2]
        assert (right_blue < left_blue) == ground_on_the_right


def test_a_reset_forgets_a_chosen_start_and_outlives_the_loss_of_java() -> None:
    env = DiveRecoveryEnv()
    heights = [env.reset(seed=0, options={"state": START})[0][-1]]
    heights += [env.reset()[0][-1] for _ in range(3)]
    gcas.shutdown()
    with pytest.raises(gcas.GcasError, match="reset the environment"):
        env.step(HANDS_OFF)
    heights.append(env.reset()[0][-1])
    assert len(set(heights)) == 5
