"""Network layers on NumPy, in whole numbers.

Weights and signals are whole numbers held as floats. A sum of their products is exact in any order, so
every processor and every size of batch gives the same scores, and with them the same advice.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from tutor.coach.network.features import Rows

type Floats = NDArray[np.float32]
type Arrays = Mapping[str, NDArray[np.generic]]

ONE = 64  # the whole number that stands for a signal of 1
HEAD_SCALE = 0.25  # keeps an untrained actor's scores close together
_THREADS = ThreadpoolController()


def unpacked(rows: Rows) -> NDArray[np.uint8]:
    packed = np.frombuffer(rows.packed.getvalue(), np.uint8).reshape(rows.count, -1)
    return np.unpackbits(packed, axis=1, bitorder="little")


def quantised(name: str, weights: Floats, bias: Floats) -> Arrays:
    """A trained layer as it is stored: a byte for each weight, and a scale for each output."""
    scale = np.maximum(np.abs(weights).max(axis=1), 1e-9) / 127
    steps = np.rint(weights / scale[:, None]).astype(np.int8)
    return {f"{name}.steps": steps, f"{name}.scale": scale, f"{name}.bias": bias}


class Layer:
    def __init__(self, arrays: Arrays, name: str, takes_bits: bool = False) -> None:
        self.steps = np.ascontiguousarray(arrays[f"{name}.steps"].T, np.float32)
        self.scale = arrays[f"{name}.scale"].astype(np.float32) * (ONE if takes_bits else 1)
        self.bias = arrays[f"{name}.bias"].astype(np.float32) * ONE

    def __call__(self, inputs: NDArray[np.generic]) -> Floats:
        # These products are too small to share out, and threads that wait for each other are far slower.
        with _THREADS.limit(limits=1):
            outputs: Floats = inputs.astype(np.float32, copy=False) @ self.steps
        outputs *= self.scale
        outputs += self.bias
        return np.rint(outputs, out=outputs)


def relu(signal: Floats) -> Floats:
    return np.maximum(signal, 0, out=signal)


class Trunk:
    def __init__(self, arrays: Arrays, name: str, takes_bits: bool = True) -> None:
        self.first = Layer(arrays, f"{name}.first", takes_bits)
        depth = sum(key.startswith(f"{name}.hidden") and key.endswith("steps") for key in arrays)
        self.hidden = [Layer(arrays, f"{name}.hidden.{level}") for level in range(depth)]
        self.last = Layer(arrays, f"{name}.last")

    def __call__(self, inputs: NDArray[np.generic]) -> Floats:
        signal = relu(self.first(inputs))
        for layer in self.hidden:
            signal += relu(layer(signal))
        return self.last(signal)
