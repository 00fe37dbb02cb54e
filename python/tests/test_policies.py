"""Python functions as the pilot, the guardian and the inner loop."""

from __future__ import annotations

import subprocess
from pathlib import Path

import numpy as np
import onnx
import onnx.parser
import pytest
from numpy.typing import NDArray

import gcas

Array = NDArray[np.float64]

INPUTS = ["phi_rad", "p_rad_s", "theta_rad"]
OUTPUTS = ["nz_g", "ps_rad_s"]


def recover(seen: Array) -> Array:
    phi, p, theta = seen.T
    return np.column_stack([4 * np.tanh(0.3 - 3 * theta), 4 * np.tanh(-phi - 0.25 * p)])


RECOVER = gcas.Policy(recover, INPUTS, OUTPUTS)

AS_A_NETWORK = """
<ir_version: 8, opset_import: ["": 17]>
law (float[N, 3] seen) => (float[N, 2] commands)
<float[3, 2] w = {0, -1, 0, -0.25, -3, 0}, float[2] b = {0.3, 0}, float four = {4}> {
    sums = Gemm(seen, w, b)
    shares = Tanh(sums)
    commands = Mul(shares, four)
}
"""

AS_A_CLASS = """
import gcas.autopilot.*;

public final class Law implements Autopilot {
  private Command held = Command.NEUTRAL;

  public String decide(Tick tick) {
    Measurement seen = tick.measurement();
    double nz = 4 * Math.tanh(0.3 - 3 * seen.read(Signal.THETA));
    double ps = 4 * Math.tanh(-seen.read(Signal.PHI) - 0.25 * seen.read(Signal.P));
    held = new Command.Reference(nz, ps, 0, 0);
    return "policy";
  }

  public Command reference(double seconds, gcas.model.State state) {
    return held;
  }
}
"""


def test_a_law_flies_alike_as_a_function_a_network_and_a_class(tmp_path: Path) -> None:
    onnx.save(onnx.parser.parse_model(AS_A_NETWORK), tmp_path / "law.onnx")
    network = {
        "type": "onnx",
        "file": tmp_path / "law.onnx",
        "inputs": INPUTS,
        "outputs": OUTPUTS,
    }
    (tmp_path / "Law.java").write_text(AS_A_CLASS)
    api = Path(__file__).parents[2] / "cli/target/gcas.jar"
    subprocess.run(["javac", "-cp", api, "Law.java"], cwd=tmp_path, check=True)
    subprocess.run(["jar", "cf", "law.jar", "Law.class"], cwd=tmp_path, check=True)
    java = {"class": "Law", "jar": tmp_path / "law.jar"}

    place = ["pn_ft", "pe_ft", "alt_ft"]
    for bank in "-150 deg", "45 deg":
        first, *others = (
            gcas.run("dive", {"initial.phi": bank}, policy=law, allow_code=True).table[
                place
            ]
            for law in (RECOVER, network, java)
        )
        assert len(first) == 451
        for other in others:
            assert np.linalg.norm(other - first, axis=1).max() < 1


def test_every_flight_command_takes_a_function() -> None:
    flights = gcas.batch("dive-recovery", policy=RECOVER, runs=200)
    worst = flights.table.loc[flights.table["robustness"].idxmin()]
    start = {"initial.alt": "1500 ft"}
    assert worst["robustness"] == flights["worst"][0]["robustness"]

    search = gcas.falsify("dive-recovery", start, policy=RECOVER, budget=50)
    assert search.counterexample
    assert gcas.run(search.counterexample)["robustness"] == search["robustness"] <= 0

    odds = gcas.estimate("dive-recovery", start, policy=RECOVER, budget=200)
    counted = gcas.batch("dive-recovery", start, policy=RECOVER, runs=200)
    assert odds["probability"] == pytest.approx(counted["probability"], abs=0.15)

    idle = gcas.Policy(lambda seen: 0 * seen, "phi_rad", "nz_g")
    pairs = gcas.compare(
        "dive-recovery", policy=RECOVER, against={"autopilot": idle}, runs=200
    )
    assert list(pairs.table["a_robustness"]) == pytest.approx(
        list(flights.table["robustness"])
    )
    assert (pairs.table["b_robustness"] < pairs.table["a_robustness"]).mean() > 0.9

    cells = gcas.envelope("rare", policy=RECOVER, grid=2, tolerance="50 ft").table
    assert list(cells["status"]) == ["recovers"] * 4


def test_a_function_guards_a_pilot_or_stepped_aircraft() -> None:
    gentle = gcas.Policy(lambda nz: np.minimum(nz, 3), "pilot_nz_g", "nz_g")
    assert 3 < gcas.run("dive", under=gentle)["max_nz_g"] < 3.7
    with gcas.Aircraft("dive", count=200, under=gentle, signals=["nz"]) as aircraft:
        aircraft.step(90, nz_g=np.linspace(0, 6, 200))
        assert aircraft["nz_g"] == pytest.approx(
            np.linspace(0, 6, 200).clip(0, 3), abs=0.3
        )


def test_a_tuple_holds_columns_even_for_two_flights_of_two_outputs() -> None:
    pull = gcas.Policy(lambda seen: (seen[:, 0] / 2000, 0), "alt_ft", OUTPUTS)
    cases = {"alt_ft": [4000, 8000], "theta_deg": 0, "phi_deg": 0}
    flown = gcas.batch("dive", {"duration": "2 s"}, policy=pull, cases=cases).table
    assert list(flown["max_nz_g"]) == pytest.approx([2, 4], rel=0.2)


def test_a_function_is_the_inner_loop() -> None:
    fixed = gcas.Policy(lambda t: -1 - t, "t_s", "elevator_deg")
    table = gcas.run("dive", {"duration": "1 s", "inner_loop": fixed}).table
    assert list(table["elevator_deg"]) == pytest.approx(list(-1 - table["t_s"]))


def test_a_functions_faults_arrive_as_exceptions_and_gcas_goes_on() -> None:
    def late(seen: Array) -> Array:
        return np.zeros(len(seen)) + 1 // int(seen.max() < 1)

    with pytest.raises(ZeroDivisionError):
        gcas.batch("dive-recovery", policy=gcas.Policy(late, "t_s", "nz_g"), runs=3000)
    with pytest.raises(ZeroDivisionError):
        gcas.falsify("dive-recovery", policy=gcas.Policy(late, "t_s", "nz_g"), repeat=4)
    with pytest.raises(gcas.InputError, match=r"\(1, 3\), not \(1, 2\)"):
        gcas.run("dive", policy=gcas.Policy(np.sin, INPUTS, OUTPUTS))
    with pytest.raises(gcas.InputError, match="not finite"):
        gcas.run("dive", policy=gcas.Policy(lambda t: t + np.inf, "t_s", "nz_g"))
    assert gcas.run("dive").ok and gcas.batch("dive", runs=2).ok


def test_a_function_may_call_gcas() -> None:
    def climb_rate(states: Array) -> Array:
        return gcas.rates(states, np.zeros(4))[:, 11] / -500

    law = gcas.Policy(climb_rate, gcas.STATES, "nz_g")
    assert gcas.run("dive", {"duration": "1 s"}, policy=law)["max_nz_g"] > 0.5
