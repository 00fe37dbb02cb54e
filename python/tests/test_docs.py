"""Runs the blocks of Python in the manual, page by page."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

import gcas

DOCS = Path(__file__).parents[2] / "docs"


def follow(page: str) -> dict[str, Any]:
    """Gives the variables that the page's blocks leave."""
    variables: dict[str, Any] = {}
    text = (DOCS / page).read_text(encoding="utf-8")
    for block in re.findall(r"^```python\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
        exec(compile(block, page, "exec"), variables)
    return variables


def test_the_packages_page() -> None:
    made = follow("python.md")
    made["env"].close()
    assert made["search"]["falsified"]
    assert made["B"].shape == (1000, 13, 4)


def test_the_walk_through() -> None:
    made = follow("walkthrough-policy.md")
    hands_off = gcas.batch("dive-recovery", policy="outside", runs=200)
    assert made["trained"]["probability"] < 0.1 < 0.5 < hands_off["probability"]
    assert made["search"]["falsified"]
    assert made["pairs"]["violations_b"] < made["pairs"]["violations_a"]
    low, high = made["risk"]["interval"]
    assert 0 <= low <= made["risk"]["probability"] <= high < 0.2
