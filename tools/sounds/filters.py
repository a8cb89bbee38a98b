"""Two-pole filters over lists of samples. Frequencies are in cycles a sample."""

import math

Samples = list[float]


def _run(samples: Samples, pitch: float, q: float, zeros: tuple[float, float, float]) -> Samples:
    """The bilinear transform of (high s^2 + band s / q + low) / (s^2 + s / q + 1)."""
    low, band, high = zeros
    k = math.tan(math.pi * min(pitch, 0.47))
    scale = 1 / (1 + k / q + k * k)
    b0 = (high + band * k / q + low * k * k) * scale
    b1 = 2 * (low * k * k - high) * scale
    b2 = (high - band * k / q + low * k * k) * scale
    a1 = 2 * (k * k - 1) * scale
    a2 = (1 - k / q + k * k) * scale
    first = second = 0.0
    out = []
    for x in samples:
        y = b0 * x + first
        first = b1 * x - a1 * y + second
        second = b2 * x - a2 * y
        out.append(y)
    return out


def low_pass(samples: Samples, pitch: float) -> Samples:
    return _run(samples, pitch, math.sqrt(0.5), (1, 0, 0))


def high_pass(samples: Samples, pitch: float) -> Samples:
    return _run(samples, pitch, math.sqrt(0.5), (0, 0, 1))


def resonate(samples: Samples, pitch: float, q: float) -> Samples:
    return _run(samples, pitch, q, (0, 1, 0))


def rms(samples: Samples) -> float:
    return math.sqrt(sum(x * x for x in samples) / len(samples))
