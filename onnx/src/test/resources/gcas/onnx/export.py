"""Writes the networks that the tests read, and their own libraries' answers.

It needs PyTorch, onnx, onnxscript and Stable-Baselines3, and is run in its own folder.
"""

from pathlib import Path
from typing import Any, Callable

import gymnasium
import numpy as np
import onnx
import torch
from onnx import TensorProto, helper
from stable_baselines3 import PPO, SAC
from torch import Tensor, nn

ROWS = torch.tensor([[0.3, -1.2, 0.7], [-2.0, 0.1, 0.4], [1.1, 0.9, -0.6]])
ANY_BATCH = {"input_names": ["x"], "dynamic_axes": {"x": {0: "batch"}}}
answers: list[str] = []


class Wrapped(nn.Module):
    def __init__(self, inner: nn.Module, call: Callable[[Any, Tensor], Any]) -> None:
        super().__init__()
        self.inner = inner
        self.call = call

    def forward(self, x: Tensor) -> Any:
        return self.call(self.inner, x)


class Spaces(gymnasium.Env[Any, Any]):
    observation_space = gymnasium.spaces.Box(-9, 9, (3,))
    action_space = gymnasium.spaces.Box(-1, 1, (2,))


def export(name: str, net: nn.Module, example: Tensor, **options: Any) -> None:
    torch.onnx.export(
        net.eval(), (example,), name + ".onnx", **{"dynamo": False, **options}
    )
    # The exporter notes where on its machine each layer was defined.
    model = onnx.load(name + ".onnx", load_external_data=False)
    for node in model.graph.node:
        node.ClearField("metadata_props")
    Path(name + ".onnx").write_bytes(model.SerializeToString())


def good(name: str, net: nn.Module, example: Tensor, **options: Any) -> None:
    export(name, net, example, **options)
    given = [net(row.to(example.dtype).expand_as(example).clone()) for row in ROWS]
    firsts = [each[0] if isinstance(each, tuple) else each for each in given]
    values = np.concatenate([each.detach().numpy().ravel()[:2] for each in firsts])
    answers.append(name + "," + " ".join(f"{value:.8g}" for value in values))


def by_hand(name: str, nodes: list[Any], weights: list[Any]) -> None:
    x = helper.make_tensor_value_info("x", TensorProto.FLOAT, ["n", 3])
    y = helper.make_tensor_value_info("y", TensorProto.FLOAT, ["n", 2])
    graph = helper.make_graph(nodes, name, [x], [y], weights)
    model = helper.make_model(
        graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=9
    )
    Path(name + ".onnx").write_bytes(model.SerializeToString())


def mlp(width: int = 8) -> nn.Module:
    return nn.Sequential(
        nn.Linear(3, width),
        nn.Tanh(),
        nn.Linear(width, width),
        nn.ELU(),
        nn.Linear(width, 2),
    )


def law(_: nn.Module, x: Tensor) -> Tensor:
    """NetworkFlightTest has the same in Java."""
    phi, p, theta = x.unbind(1)
    nz = 5 * torch.tanh(-6 * theta) * torch.exp(-phi * phi)
    return torch.stack([nz, 3 * torch.tanh(-phi - 0.2 * p)], 1)


torch.manual_seed(1)
one = ROWS[:1]
good("any-batch", Wrapped(mlp(), lambda net, x: net(torch.sin(x))), one, **ANY_BATCH)
good("batch-of-1", mlp(), one)
good("batch-of-5", mlp(), torch.zeros(5, 3))
good("no-batch", mlp(), ROWS[0])
good("reshaped", Wrapped(mlp(), lambda net, x: net(x.reshape(1, 3))), one)
good("float64", nn.Sequential(nn.Linear(3, 2), nn.Tanh()).double(), one.double())
good("torch-default", mlp(24), one, dynamo=True)
small = {"net_arch": [8, 8]}
ppo = PPO("MlpPolicy", Spaces(), policy_kwargs=small, seed=1).policy
good(
    "ppo",
    Wrapped(ppo, lambda net, x: net(x, deterministic=True)),
    one,
    opset_version=17,
)
sac = SAC("MlpPolicy", Spaces(), policy_kwargs=small, buffer_size=1, seed=1).actor
good(
    "sac",
    Wrapped(sac, lambda net, x: net(x, deterministic=True)),
    one,
    opset_version=17,
)
Path("answers.csv").write_text("\n".join(answers) + "\n")

export("law", Wrapped(nn.Identity(), law), one)
export("random", Wrapped(mlp(), lambda net, x: net(x + torch.randn_like(x))), one)
export(
    "mixes-rows", Wrapped(mlp(), lambda net, x: net(x - x.mean(0))), one, **ANY_BATCH
)
export("discrete", Wrapped(mlp(), lambda net, x: net(x).argmax(1)), one)
export("not-finite", Wrapped(mlp(), lambda net, x: net(torch.sqrt(x))), one)
by_hand("custom", [helper.make_node("Mine", ["x"], ["y"], domain="org.example")], [])
by_hand("unknown", [helper.make_node("Mine", ["x"], ["y"])], [])
outside = TensorProto(name="w", data_type=TensorProto.FLOAT, dims=[3, 2])
outside.data_location = TensorProto.EXTERNAL
outside.external_data.add(key="location", value="../other.data")
product = helper.make_node("MatMul", ["x", "w"], ["y"])
by_hand("outside", [product], [outside])
constant = helper.make_node("Constant", [], ["w"], value=outside)
by_hand("outside-constant", [constant, product], [])
