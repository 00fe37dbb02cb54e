"""Trains recovery.onnx to imitate a smooth law for recovering from a dive.

It needs PyTorch and onnx, and takes about half a minute. Run it in its own folder.
"""

import math

import torch
from torch import Tensor, nn

# The box that it learns on: phi_rad, theta_rad, p_rad_s, alpha_rad and vt_ft_s.
LOW = torch.tensor([-3.6, -1.6, -5.0, -0.2, 200.0])
HIGH = torch.tensor([3.6, 0.8, 5.0, 0.6, 1100.0])
STEPS = 6000


def teacher(x: Tensor) -> Tensor:
    """Rolls level, and pulls once the wings nearly are, into a climb of 5 degrees."""
    phi, theta, p, alpha, vt = x.unbind(1)
    ps = 3.0 * torch.tanh(-(3.0 * phi + 0.5 * p) / 3.0)
    level = torch.exp(-((phi / 0.9) ** 2))
    climb = theta - alpha * torch.cos(phi)
    most = 5.0 * torch.tanh((vt / 480.0) ** 2)
    pull = most * torch.tanh(6.0 * (math.radians(5) - climb))
    return torch.stack([level * nn.functional.leaky_relu(pull, 0.15), ps], 1)


class Pilot(nn.Module):
    """Two layers of 64. It scales its own inputs, so that a scenario need not."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Linear(5, 64), nn.Tanh(), nn.Linear(64, 64), nn.Tanh(), nn.Linear(64, 2)
        )

    def forward(self, x: Tensor) -> Tensor:
        commands: Tensor = self.layers((x - (LOW + HIGH) / 2) * (6 / (HIGH - LOW)))
        return commands


def states(count: int) -> Tensor:
    """Half are near level flight, where most of a flight is spent."""
    x = LOW + (HIGH - LOW) * torch.rand(count, 5)
    x[::2, :4] *= torch.tensor([0.15, 0.4, 0.15, 0.5])
    return x


def main() -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    pilot = Pilot()
    optimiser = torch.optim.Adam(pilot.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.01, total_steps=STEPS)
    for _ in range(STEPS):
        x = states(512)
        optimiser.zero_grad()
        nn.functional.mse_loss(pilot(x), teacher(x)).backward()
        optimiser.step()
        schedule.step()
    x = states(100_000)
    error = (pilot(x) - teacher(x)).square().mean(0).sqrt()
    print(f"RMS error on new states: {error[0]:.3f} g, {error[1]:.3f} rad/s")
    torch.onnx.export(pilot.eval(), (x[:1],), "recovery.onnx", dynamo=False)


if __name__ == "__main__":
    main()
