"""A voice: a buzz that follows a tune, shaped by the resonances of a throat and a mouth."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from filters import Samples, rms
from track import Track

# Values at even steps through a sound, with smooth changes between them.
Curve = Sequence[float]


class Throat(NamedTuple):
    pitch: float
    # Each resonance moves along a curve, as the mouth opens and shuts. With none it is a whistle.
    formants: Sequence[Curve] = ()
    bright: float = 0.8  # how strong each harmonic is beside the one below
    breath: float = 0.0  # the share that is noise
    rasp: float = 0.0  # how uneven the cycles are
    quaver: tuple[float, float] = (0, 0)  # times a second, and the share of the pitch
    flutter: tuple[float, float] = (0, 0)  # the same, of the strength


def _along(curve: Curve, share: float) -> float:
    place = share * (len(curve) - 1)
    index = int(place)
    part = place - index
    later = curve[min(index + 1, len(curve) - 1)]
    return curve[index] + (later - curve[index]) * part * part * (3 - 2 * part)


def _buzz(phase: float, bright: float, harmonics: float) -> float:
    """The sum of a series of harmonics, in closed form. The last fades in as there is room."""
    count = int(harmonics)
    rest = bright ** count
    series = (math.sin(phase) - rest * (math.sin((count + 1) * phase)
                                        - bright * math.sin(count * phase))) \
        / (1 + bright * bright - 2 * bright * math.cos(phase))
    return series + (harmonics - count) * rest * math.sin((count + 1) * phase)


def _source(t: Track, throat: Throat, tune: Curve, count: int) -> Samples:
    pitch = t.about(throat.pitch, 0.04)
    turn, strength, drift = 0.0, 1.0, 1.0
    out = []
    for n in range(count):
        wobble = throat.quaver[1] * math.sin(2 * math.pi * throat.quaver[0] * n / t.rate)
        step = pitch * _along(tune, n / count) * (1 + wobble) * drift / t.rate
        turn += step
        # A cycle changes halfway between two pulses, where the wave crosses zero.
        if turn >= 0.5:
            turn -= 1
            strength, drift = t.about(1, throat.rasp), t.about(1, 0.004 + 0.15 * throat.rasp)
        out.append(strength * _buzz(2 * math.pi * turn, throat.bright, max(0.42 / step - 1, 1)))
    voiced = (1 - throat.breath) / rms(out)
    return [voiced * x + throat.breath * 7 * (t.chance() - 0.5) for x in out]


def _resonance(t: Track, source: Samples, curve: Curve) -> Samples:
    """A state-variable band-pass filter, which stays stable while its pitch moves."""
    damping, scale = 1 / 5, t.about(1, 0.04)
    first = second = 0.0
    out = []
    for n, x in enumerate(source):
        g = math.tan(math.pi * min(scale * _along(curve, n / len(source)) / t.rate, 0.45))
        band = (first + g * (x - second)) / (1 + g * (g + damping))
        low = second + g * band
        first, second = 2 * band - first, 2 * low - second
        out.append(band)
    return out


def sing(t: Track, throat: Throat, at: float, seconds: float, tune: Curve,
         swell: Curve = (1, 1, 0.6)) -> None:
    """The tune is in shares of the throat's own pitch, and the swell is its strength."""
    count = int(seconds * t.rate)
    voice = _source(t, throat, tune, count)
    if throat.formants:
        bands = [_resonance(t, voice, curve) for curve in throat.formants]
        voice = [sum(x * (-0.7) ** i for i, x in enumerate(parts)) for parts in zip(*bands)]
    gain, edge = 1 / rms(voice), min(0.02 * t.rate, 0.3 * count)
    speed, depth = throat.flutter
    t.add(at, [gain * x * _along(swell, n / count)
               * math.sin(math.pi / 2 * min(n / edge, (count - n) / (1.6 * edge), 1)) ** 2
               * (1 - depth * math.sin(math.pi * speed * n / t.rate) ** 2)
               for n, x in enumerate(voice)])
