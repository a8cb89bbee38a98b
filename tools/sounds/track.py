"""A stretch of sound, and the things that are added to it: modes, noise, grains and bubbles.

Times are in seconds and pitches in hertz. A decay is the time to fall to 1/e. Lengths and places
are found by plain arithmetic alone, so a different libm moves no sample by more than a rounding.
"""

import math
import random
from collections.abc import Callable, Sequence

from filters import Samples, high_pass, low_pass, resonate, rms

# The ratio to the lowest pitch, the share of its decay, and the gain.
Mode = tuple[float, float, float]

# After this many decays a sound is 60 dB down.
_DECAYS = 7


class Track:
    """Whatever runs past the end of a loop comes in again at its start."""

    def __init__(self, name: str, rate: int, seconds: float, loops: bool = False) -> None:
        self.rate = rate
        self.seconds = seconds
        self.loops = loops
        self.samples = [0.0] * round(rate * seconds)
        # Of this class, only `random` is promised to stay the same from one Python to the next.
        self.chance = random.Random(name).random

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.chance()

    def about(self, value: float, share: float = 0.1) -> float:
        return value * self.between(1 - share, 1 + share)

    def skewed(self, low: float, high: float) -> float:
        """More often low than high, as the sizes of stones and bubbles are."""
        share = self.chance()
        return low + (high - low) * share * share

    def add(self, at: float, samples: Samples) -> None:
        start = int(at * self.rate)
        length = len(self.samples)
        for place, sample in enumerate(samples, start):
            if place >= length and not self.loops:
                break
            self.samples[place % length] += sample

    def filtered(self, samples: Samples, run: Callable[[Samples], Samples]) -> Samples:
        """A loop's filter hears the end first, so that it meets the start in the right state."""
        lead = len(samples) // 8 if self.loops else 0
        return run(samples[len(samples) - lead:] + samples)[lead:]

    def _span(self, seconds: float) -> range:
        return range(int(min(seconds, self.seconds) * self.rate))

    def _white(self, count: int) -> Samples:
        return [self.chance() - 0.5 for _ in range(count)]

    def _band(self, samples: Samples, low: float, high: float) -> Samples:
        return low_pass(high_pass(samples, low / self.rate), high / self.rate)

    def ring(self, at: float, pitch: float, decay: float, gain: float,
             attack: float = 0.0003, glide: float = 0.0) -> None:
        """A dying sine, whose pitch changes by the share `glide` in each decay."""
        step = 2 * math.pi * pitch / self.rate
        fall, rise = -1 / (decay * self.rate), -1 / (attack * self.rate)
        bend = -glide * fall / 2
        self.add(at, [gain * math.exp(fall * n) * (1 - math.exp(rise * n))
                      * math.sin(step * n * (1 + bend * n)) for n in self._span(_DECAYS * decay)])

    def strike(self, at: float, modes: Sequence[Mode], pitch: float, decay: float, gain: float,
               attack: float = 0.0003) -> None:
        """A body that is hit, never twice in the same spot."""
        for ratio, lasts, weight in modes:
            partial = self.about(pitch * ratio, 0.025)
            strength = self.about(gain * weight, 0.35)
            if partial < 0.45 * self.rate:
                self.ring(at, partial, decay * lasts, strength, attack)

    def thump(self, at: float, pitch: float, decay: float, gain: float) -> None:
        """The weight behind a blow."""
        self.ring(at, self.about(pitch), decay, gain, attack=0.002, glide=-0.07)

    def hiss(self, at: float, low: float, high: float, attack: float, decay: float, gain: float,
             rough: float = 0.0) -> None:
        """A swell of noise. `rough` breaks it up, as rubbing does, that many times a second."""
        span = self._span(attack + _DECAYS * decay)
        noise = self._white(len(span))
        if rough > 0:
            hold = int(self.rate / rough)
            levels = [self.skewed(0.1, 1) for _ in range(len(span) // hold + 1)]
            noise = [x * levels[n // hold] for n, x in enumerate(noise)]
        noise = self._band(noise, low, high)
        gain /= rms(noise)
        top, fall = attack * self.rate, -1 / (decay * self.rate)
        self.add(at, [gain * x * (math.sin(math.pi / 2 * n / top) ** 2 if n < top
                                  else math.exp(fall * (n - top))) for n, x in enumerate(noise)])

    def grains(self, at: float, seconds: float, count: int, low: float, high: float, decay: float,
               gain: float) -> None:
        """Many small knocks, which thin out and weaken. Most are faint and a few stand out."""
        for _ in range(count):
            late = self.skewed(0, 1)
            strength = gain * self.skewed(0.1, 1) * (1 - 0.8 * late)
            self.ring(at + late * seconds, self.skewed(low, high), self.about(decay, 0.5),
                      strength if self.chance() < 0.5 else -strength, attack=0.0001)

    def bubble(self, at: float, pitch: float, gain: float, cycles: float = 9.0) -> None:
        """It rings for some cycles whatever its size, and rises in pitch as it nears the air."""
        self.ring(at, pitch, cycles / pitch, gain, attack=0.6 / pitch,
                  glide=self.between(0.06, 0.16))

    def creak(self, at: float, seconds: float, slips: tuple[float, float],
              pitches: Sequence[float], gain: float) -> None:
        """A hinge that sticks and slips, from one rate to another, and shakes what it holds."""
        pulses = [0.0] * len(self._span(seconds + 0.03))
        time = 0.0
        while time < seconds:
            share = time / seconds
            pulses[int(time * self.rate)] = self.about(share * (1 - share), 0.3)
            time += self.about(1 / (slips[0] + (slips[1] - slips[0]) * share), 0.06)
        for pitch in pitches:
            voice = resonate(pulses, self.about(pitch) / self.rate, 14)
            scale = gain / rms(voice)
            self.add(at, [scale * x for x in voice])

    def _bed(self, run: Callable[[Samples], Samples], gain: float, swells: int,
             depth: float) -> None:
        noise = self.filtered(self._white(len(self.samples)), run)
        gain /= rms(noise)
        step, phase = 2 * math.pi * swells / len(noise), self.between(0, 2 * math.pi)
        self.add(0, [gain * x * (1 + depth * math.sin(phase + step * n))
                     for n, x in enumerate(noise)])

    def rush(self, low: float, high: float, gain: float, swells: int, depth: float) -> None:
        """Noise all through a loop, which swells a whole number of times."""
        self._bed(lambda noise: self._band(noise, low, high), gain, swells, depth)

    def whistle(self, pitch: float, q: float, gain: float, swells: int, depth: float) -> None:
        """The same in a narrow band."""
        at = pitch / self.rate
        self._bed(lambda noise: resonate(resonate(noise, at, q), at, q), gain, swells, depth)

    def hum(self, pitch: float, gain: float) -> None:
        """A steady tone, tuned so that whole cycles fit the loop."""
        step = 2 * math.pi * round(pitch * self.seconds) / len(self.samples)
        phase = self.between(0, 2 * math.pi)
        self.add(0, [gain * math.sin(phase + step * n) for n in range(len(self.samples))])
