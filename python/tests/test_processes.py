"""However Python ends or is interrupted, no Java is left behind."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import gcas

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

LONG_CAMPAIGN = """
import gcas, os, signal, time
signal.signal(signal.SIGINT, signal.default_int_handler)  # even in a background job
gcas.batch("dive", runs=1)
if os.fork() == 0:  # a child that holds the server's pipes open
    time.sleep(300)
    os._exit(0)
try:
    gcas.batch("speed", runs=10**9, threads=1, out="long")
except KeyboardInterrupt:
    print("interrupted", flush=True)
    input()
    print(gcas.run("dive")["verdict"], flush=True)
"""


def servers(owner: int) -> int:
    found = 0
    for process in Path("/proc").glob("[0-9]*"):
        try:
            words = (process / "cmdline").read_bytes().split(b"\0")
        except OSError:
            continue
        found += f"--owner={owner}".encode() in words and words[0].endswith(b"java")
    return found


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_long_campaign_ends_with_its_caller(stop: int, tmp_path: Path) -> None:
    with subprocess.Popen(
        [sys.executable, "-c", LONG_CAMPAIGN],
        cwd=tmp_path,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as python:
        assert python.stdin and python.stdout
        try:
            while not (tmp_path / "long").exists() and python.poll() is None:
                time.sleep(0.05)
            assert servers(python.pid) == 1
            python.send_signal(stop)
            if stop == signal.SIGINT:
                assert python.stdout.readline() == "interrupted\n"
                assert servers(python.pid) == 0
                print(file=python.stdin, flush=True)
                assert python.stdout.readline() == "passed\n"
                assert python.wait() == 0
            deadline = time.monotonic() + 20
            while servers(python.pid) and time.monotonic() < deadline:
                time.sleep(0.05)
            assert servers(python.pid) == 0
        finally:
            os.killpg(python.pid, signal.SIGKILL)


def test_a_forked_child_leaves_its_parents_aircraft_alone() -> None:
    script = """
import gcas, os, sys
aircraft = gcas.Aircraft("dive")
if os.fork() == 0:
    try:
        aircraft.step(30)
    except gcas.GcasError:
        sys.exit(0 if gcas.run("dive").ok else 1)
    sys.exit(1)
assert os.wait()[1] == 0
aircraft.step(60)
assert aircraft["t_s"] == [2]
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_java_ends_with_the_last_aircraft_or_at_shutdown() -> None:
    gcas.shutdown()
    assert servers(os.getpid()) == 0
    with gcas.Aircraft("dive"), gcas.Aircraft("dive"):
        assert servers(os.getpid()) == 1
    assert servers(os.getpid()) == 0


def test_a_missing_java_is_named(monkeypatch: pytest.MonkeyPatch) -> None:
    gcas.shutdown()
    monkeypatch.delenv("GCAS", raising=False)
    monkeypatch.setenv("JAVA_HOME", "/no/such/place")
    with pytest.raises(gcas.GcasError, match="JAVA_HOME"):
        gcas.run("dive")


def test_flights_too_long_to_record_never_pass(monkeypatch: pytest.MonkeyPatch) -> None:
    gcas.shutdown()
    monkeypatch.setenv("JAVA_OPTS", "-Xmx100m")
    cases = {"duration_s": [1] + [3600] * 99}
    with gcas.Aircraft("dive-recovery", cases=cases, signals=[]) as aircraft:
        aircraft.step(30)
        [end] = aircraft.ended
    assert end["verdict"] == "undecided" and "not checked" in end["reason"]
