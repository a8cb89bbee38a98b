"""Turns a track into 16-bit samples: as loud as every other, with no offset and no clicks.

The game sets the balance between sounds, so none of that is in the files.
"""

import itertools
import math

from filters import Samples, high_pass, rms
from track import Track

# The RMS of the loudest tenth of a second, or of a whole loop, leaving out the deep bass.
_LOUDNESS = 0.12
_WINDOW = 0.1
_BASS = 150.0

_CEILING = 0.85
_RUMBLE = 30.0
_FADE_IN = 0.0006
_FADE_OUT_SHARE = 0.3


def _loudness(track: Track, samples: Samples) -> float:
    heard = track.filtered(samples, lambda some: high_pass(some, _BASS / track.rate))
    if track.loops:
        return rms(heard)
    window = int(_WINDOW * track.rate)
    sums = [0.0, *itertools.accumulate(x * x for x in heard + [0.0] * window)]
    return math.sqrt(max(b - a for a, b in zip(sums, sums[window:])) / window)


def _level(track: Track, samples: Samples) -> Samples:
    """Rounding off the highest peaks takes a little loudness, which a second try makes up."""
    gain = 1 / _CEILING
    result = samples
    for _ in range(2):
        gain *= _LOUDNESS / _loudness(track, result)
        result = [_CEILING * math.tanh(gain * x) for x in samples]
    return result


def _fade(samples: Samples, rate: int) -> Samples:
    last = len(samples) - 1
    start, end = _FADE_IN * rate, _FADE_OUT_SHARE * last
    return [x * math.sin(math.pi / 2 * min(n / start, (last - n) / end, 1)) ** 2
            for n, x in enumerate(samples)]


def _centre(samples: Samples, loops: bool) -> Samples:
    """Takes the mean out; from the middle, if the ends must stay at zero."""
    mean, last = sum(samples) / len(samples), len(samples) - 1
    if loops:
        return [x - mean for x in samples]
    return [x - mean * (1 - math.cos(2 * math.pi * n / last)) for n, x in enumerate(samples)]


def master(track: Track) -> list[int]:
    samples = track.filtered(track.samples, lambda some: high_pass(some, _RUMBLE / track.rate))
    if not track.loops:
        samples = _fade(samples, track.rate)
    return [round(32767 * x) for x in _centre(_level(track, samples), track.loops)]
