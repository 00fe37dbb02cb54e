"""The commands and the model, against each other and against published figures."""

from __future__ import annotations

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import gcas


def test_a_run_is_that_of_the_command_line(tmp_path: Path) -> None:
    words = ["run", "dive", "--set", "initial.alt=1500 m", "--json", "--no-report"]
    printed = subprocess.check_output(
        [sys.executable, "-m", "gcas", *words, "--out", tmp_path]
    )
    flight = gcas.run("dive", {"initial.alt": "1500 m"})
    assert flight.ok
    assert flight["min_alt_ft"] == json.loads(printed)["min_alt_ft"]
    assert "lowest altitude" in repr(flight)
    written = pd.read_csv(tmp_path / "flight.csv")
    pd.testing.assert_frame_equal(flight.table, written, check_dtype=False)


def test_a_scenario_is_a_file_text_or_keys(tmp_path: Path) -> None:
    text = gcas.describe("dive", {"duration": "2 s", "require": None})["yaml"]
    file = tmp_path / "ma plongée.yaml"
    file.write_text(text)
    assert gcas.run(text)["min_alt_ft"] == gcas.run(file)["min_alt_ft"]
    level = {"trim": "level", "vt": "500 ft/s", "alt": "1 km"}
    flight = gcas.run({"duration": "2 s", "initial": level}, out=tmp_path)
    assert flight["min_alt_ft"] == pytest.approx(3281, abs=20)
    assert (tmp_path / "report.html").is_file()


def test_a_batch_has_the_same_table_in_memory_and_in_files(tmp_path: Path) -> None:
    cases = {"alt_m": [300, 3000], "phi_deg": 10}
    held = gcas.batch("dive", cases=pd.DataFrame(cases))
    written = gcas.batch("dive", cases=cases, out=tmp_path)
    assert list(held.table["verdict"]) == ["failed", "passed"]
    assert not held.ok and not written.ok
    columns = written.table.columns
    pd.testing.assert_frame_equal(held.table[columns], written.table, check_dtype=False)


def test_the_rows_of_a_batch_can_be_flown_again_as_cases() -> None:
    rows = gcas.batch("speed", runs=20).table.nsmallest(3, "robustness")
    again = gcas.batch("speed", cases=rows).table
    assert list(again["robustness"]) == list(rows["robustness"])


def test_what_is_undecided_is_not_ok() -> None:
    cut_short = {"duration": "1 s", "initial.alt": "1000 ft", "require": None}
    for result in gcas.run("dive", cut_short), gcas.batch("dive", cut_short, runs=2):
        assert result["verdict"] == "undecided"
        assert not result.ok
        with pytest.raises(TypeError, match=r"\.ok"):
            bool(result)


def test_a_counterexample_fails_again() -> None:
    search = gcas.falsify("arch-comp", seed=3)
    assert search.counterexample and not search.ok
    assert gcas.run(search.counterexample)["robustness"] == search["robustness"] <= 0
    assert search.table["robustness"].min() == search["robustness"]
    assert gcas.falsify("rare", budget=2).counterexample is None


def test_a_proof_holds_or_has_a_counterexample() -> None:
    brief = {
        "duration": "0.5 s",
        "require": None,
        "vary.initial.alt": {"uniform": ["5000 ft", "5100 ft"]},
    }
    proof = gcas.prove("dive", brief)
    assert proof.ok and proof.counterexample is None
    assert proof.table["share"].sum() == pytest.approx(1)
    refuted = gcas.prove("dive", {**brief, "require": ["always(alt > 4800 ft)"]})
    assert refuted.counterexample and not refuted.ok
    assert gcas.run(refuted.counterexample)["verdict"] == "failed"


def test_a_log_is_a_run_a_table_or_a_file(tmp_path: Path) -> None:
    flight = gcas.run("dive")
    flight.table.to_csv(tmp_path / "log.csv", index=False)
    for log in flight, flight.table.set_index("t_s"), tmp_path / "log.csv":
        checked = gcas.check(log, "always(alt > 100 ft)", "-2 > nz")
        assert list(checked.table["verdict"]) == ["passed", "failed"]
        assert checked.table["robustness"][0] == flight["min_alt_ft"] - 100
    monitored = gcas.monitor(flight)
    assert monitored["alarms_s"][0] == pytest.approx(2, abs=0.1)
    assert monitored.table["t_s"].max() == 15


def test_a_review_finds_the_impact_and_a_recovery() -> None:
    crash = gcas.run("dive", {"initial.alt": "2000 ft"}, policy="outside")
    reviewed = gcas.review(crash, "always(nz < 9)")
    assert not reviewed.ok and len(reviewed.table) == len(crash.table)
    assert reviewed["last_recovery_s"] < reviewed["impact_s"]
    assert reviewed["impact_s"] == pytest.approx(crash["duration_s"], abs=0.05)


def test_a_trim_is_the_textbooks_and_has_no_rates() -> None:
    # Stevens and Lewis, Aircraft Control and Simulation, table 3.6-3, first column.
    trim = gcas.linearize("502 ft/s", "0 ft")
    assert trim.state[1] == pytest.approx(0.03691, abs=5e-5)
    assert trim.controls[:2] == pytest.approx([0.1385, -0.7588], abs=5e-4)
    assert np.array_equal(trim.state, gcas.trim("502 ft/s", "0 ft").state)
    north = 502 * (np.array(gcas.STATES) == "pn_ft")
    assert gcas.rates(trim.state, trim.controls) == pytest.approx(north, abs=1e-8)
    a, b = gcas.jacobians(trim.state, trim.controls)
    assert np.array_equal(a, trim.A) and np.array_equal(b, trim.B)
    assert abs(gcas.rates(trim.state, trim.controls, xcg=0.3)[7]) > 0.1


def test_jacobians_are_the_slopes_of_the_rates_anywhere() -> None:
    table = gcas.run("dive").table.iloc[5::20]
    x, u = table[gcas.STATES].to_numpy(), table[gcas.CONTROLS].to_numpy()
    a, b = gcas.jacobians(table, table, model="morelli")
    dx, du = 1e-6 * np.ones(13), 1e-6 * np.ones(4)
    ahead, behind = gcas.rates([x + dx, x - dx], [u + du, u - du], model="morelli")
    assert (ahead - behind) / 2 == pytest.approx(a @ dx + b @ du, rel=1e-3, abs=1e-9)
    many = gcas.rates(np.tile(x, (500, 1, 1)), u)
    assert np.array_equal(many[-1], gcas.rates(x, u))


def test_bad_input_is_an_exception_that_says_what_would_do() -> None:
    with pytest.raises(gcas.InputError, match="did you mean 'dive'"):
        gcas.run("dvie")
    with pytest.raises(gcas.InputError, match="needs a unit"):
        gcas.run("dive", {"initial.alt": np.float32(900)})
    with pytest.raises(gcas.InputError, match="did you mean '--budget'"):
        gcas.falsify("dive", budgt=5)
    with pytest.raises(gcas.InputError, match="the cases as CSV:2: .*high"):
        gcas.batch("dive", cases={"alt_ft": ["high"]})
    with pytest.raises(gcas.InputError, match="13 values"):
        gcas.rates(np.ones(12), np.ones(4))
    with pytest.raises(gcas.InputError, match="airspeed above 0"):
        gcas.rates(np.zeros(13), np.ones(4))
    with pytest.raises(gcas.InputError, match="allow-code"):
        gcas.run("dive", policy={"class": "Mine"})
    with pytest.raises(gcas.InputError, match=r"gcas\.Policy"):
        gcas.run("dive", policy=np.sin)  # type: ignore[arg-type]


def test_threads_get_their_own_answers() -> None:
    heights = [4000, 5000, 6000, 7000]
    with ThreadPoolExecutor(2) as pool:
        flights = pool.map(
            lambda h: gcas.run("dive", {"initial.alt": f"{h} ft"}), heights
        )
        assert [flight.table["alt_ft"][0] for flight in flights] == heights
