"""A picture of one aircraft's attitude and height, for Gymnasium's videos."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

SIGNALS = ("phi_rad", "theta_rad", "agl_ft")

WIDTH, HEIGHT = 240, 160
PIXELS_A_RADIAN = 70
FULL_BAR_FT = 8000
SKY, GROUND = (90, 160, 230), (140, 100, 60)
WHITE, YELLOW, RED = (255, 255, 255), (255, 220, 0), (230, 30, 30)


def horizon(
    phi: float, theta: float, agl: float, taken_over: bool
) -> NDArray[np.uint8]:
    """The pilot's view. The wings are red under a guardian, and a bar shows height."""
    down, right = np.ogrid[-HEIGHT // 2 : HEIGHT // 2, -WIDTH // 2 : WIDTH // 2]
    below = down * np.cos(phi) + right * np.sin(phi) > PIXELS_A_RADIAN * theta
    picture = np.where(below[..., np.newaxis], GROUND, SKY).astype(np.uint8)
    wings = (abs(down) < 2) & (abs(right) < 40)
    fin = (abs(right) < 2) & (-14 < down) & (down < 0)
    picture[wings | fin] = RED if taken_over else YELLOW
    picture[round(HEIGHT * (1 - np.clip(agl / FULL_BAR_FT, 0, 1))) :, -8:] = WHITE
    return picture
