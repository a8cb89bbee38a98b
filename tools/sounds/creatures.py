"""The creatures' voices. Each kind has a throat and a call of its own, and cries in that throat."""

from collections.abc import Callable
from typing import NamedTuple

from throat import Throat, sing
from track import Track

Phrase = Callable[[Track, Throat], None]

_ARCH = (0.5, 1, 0.4)
_RISING = (0.3, 0.7, 1, 1)
_SHELL = ((1, 1, 1), (1.63, 0.7, 0.5), (2.4, 0.5, 0.3))
_CRYSTAL = ((1, 1, 1), (2.32, 0.6, 0.3))


def _bleat(t: Track, throat: Throat) -> None:
    sing(t, throat, 0, t.about(0.56), (0.88, 1.04, 1, t.about(0.95, 0.05), 0.86))


def _cluck(t: Track, throat: Throat) -> None:
    at = 0.0
    for _ in range(2 + int(2 * t.chance())):
        sing(t, throat, at, 0.06, (1.05, 0.8), (0.8, 0.5))
        at += t.about(0.11)
    sing(t, throat, at, 0.14, (0.9, 1.5, 1.35))


def _snuffle(t: Track, throat: Throat) -> None:
    for at in (0, t.about(0.17), t.about(0.33, 0.06)):
        sing(t, throat, at, t.about(0.11, 0.2), (0.85, t.about(1.25, 0.15), 0.8), _ARCH)
        t.hiss(at, 900, 2400, 0.02, 0.02, 0.12)


def _honk(t: Track, throat: Throat) -> None:
    sing(t, throat, 0, 0.13, (0.8, 0.86))
    sing(t, throat, t.about(0.17), t.about(0.36), (0.9, 1.3, 1.33, 1.28, 1.05))


def _yip(t: Track, throat: Throat) -> None:
    for at in (0, t.about(0.16, 0.15)):
        sing(t, throat, at, t.about(0.095), (0.75, t.about(1.3, 0.07), 0.9), _ARCH)


def _whicker(t: Track, throat: Throat) -> None:
    t.hiss(0, 700, 2600, 0.012, 0.02, 0.4)
    sing(t, throat, 0.07, t.about(0.23), (0.85, 1, t.about(1.3, 0.06), 1.32), _ARCH)


def _chirp(t: Track, throat: Throat) -> None:
    """It never sings quite the same notes."""
    tunes = ((0.8, 1.2), (1.25, 0.85), (0.9, 1.25, 0.9), (1, 1.03))
    at = 0.0
    while at < 0.7 * t.seconds:
        tune, seconds = tunes[int(4 * t.chance())], t.between(0.04, 0.085)
        for _ in range(2):
            if at < 0.78 * t.seconds:
                sing(t, throat, at, seconds, tune, _ARCH)
            at += seconds + 0.025


def _flit(t: Track, throat: Throat) -> None:
    sing(t, throat, 0, t.about(0.42), (0.9, t.about(1.15), 0.95), _ARCH)
    t.ring(t.about(0.15, 0.5), t.about(2300), 0.05, 0.25, attack=0.02)


def _blip(t: Track, throat: Throat) -> None:
    for n in range(3):
        t.bubble(n * t.about(0.07), t.about(throat.pitch * (1 + 0.25 * n)), 1, 14)


def _throb(t: Track, throat: Throat) -> None:
    sing(t, throat, 0, t.about(0.68, 0.06), (0.85, 1, t.about(1.2, 0.05)), (0.1, 1, 0.6, 0.2))


def _grind(t: Track, throat: Throat) -> None:
    sing(t, throat, 0, 0.24, (1, 0.8), (0.4, 0.3))
    for n in range(3):
        t.strike(0.08 + n * t.about(0.075), _CRYSTAL, t.between(1150, 1650), 0.04, 1, 0.002)


def _chitter(t: Track, throat: Throat) -> None:
    for at in (0, t.about(0.22)):
        sing(t, throat, at, t.about(0.15, 0.2), (1.2, t.about(0.75)), (1, 0.6))


def _moan(t: Track, throat: Throat) -> None:
    sing(t, throat, 0, t.about(0.82, 0.06), (0.9, t.about(1.12, 0.06), 1, 0.72), (0.3, 1, 0.8, 0.4))


def _howl(t: Track, throat: Throat) -> None:
    open_throat = throat._replace(formants=((380, 560, 520, 360), (800, 1000, 760)), breath=0.12,
                                  rasp=0.04)
    sing(t, open_throat, 0, 1.6, (1.5, 2.7, 2.9, 2.85, 2.6, 1.8), (0.3, 1, 1, 0.9, 0.5))


def _rattle(t: Track, throat: Throat) -> None:
    for at in (0, t.about(0.12), t.about(0.24, 0.06)):
        t.grains(at, 0.08, 22, 1100, 3200, 0.0016, 1)
        t.ring(at, t.about(throat.pitch), 0.012, 0.25, attack=0.002)


def _drone(t: Track, throat: Throat) -> None:
    sing(t, throat, 0, t.about(0.45), (0.8, 1, 1.03, t.about(0.9)), (0.6, 1, 1, 0.7))
    t.strike(0, _SHELL, 800, 0.008, 2)


def _snarl(t: Track, throat: Throat) -> None:
    sing(t, throat, 0, t.about(0.5), (0.9, t.about(1.25), 0.8), _ARCH)
    t.grains(0.05, 0.45, 26, 1500, 3800, 0.0007, 2.2)


def _sigh(t: Track, throat: Throat) -> None:
    sing(t, throat, 0, t.about(0.36), (1, 1.06, 0.8))
    t.hiss(t.about(0.3), 900, 2400, 0.12, 0.1, 0.4)


def _boing(t: Track, throat: Throat) -> None:
    sing(t, throat, 0, t.about(0.34), (0.55, 1.1, 1.3, t.about(1.45)), (1, 0.5, 0.4, 0.2))


def _puff(t: Track, throat: Throat) -> None:
    for at, pitch in ((0, 1.15), (t.about(0.16), t.about(0.85))):
        sing(t, throat, at, 0.08, (1.25 * pitch, 0.8 * pitch), (1, 0.4))
        t.hiss(at + 0.03, 500, 1700, 0.02, 0.03, 0.22)


def hurt(t: Track, throat: Throat) -> None:
    sing(t, throat, 0, t.about(0.16), (1.2, t.about(1.45, 0.06), 1.1), (1, 0.55, 0.3))


def death(t: Track, throat: Throat) -> None:
    sing(t, throat, 0, 0.48, (1.35, 1.3, 0.95, 0.7, 0.55), (1, 0.55, 0.45, 0.35, 0.2))


def warn(t: Track, throat: Throat) -> None:
    """It swells and rises to the moment of the blow."""
    sing(t, throat._replace(rasp=max(throat.rasp, 0.35)), 0, 0.46, (0.85, 1, 1.35, 1.9), _RISING)
    t.hiss(0, 900, 2600, 0.36, 0.03, 0.2, rough=60)


def _murmur(t: Track, throat: Throat) -> None:
    """A few syllables, of which the last asks a question."""
    at = 0.0
    for _ in range(2 + int(2 * t.chance())):
        pitch = t.about(1, 0.15)
        sing(t, throat, at, 0.09, (pitch, 0.93 * pitch), _ARCH)
        at += t.about(0.105)
    sing(t, throat, at, 0.19, (0.95, 0.9, 1.3), _ARCH)


def _snap(t: Track, throat: Throat) -> None:
    sing(t, throat, 0, 0.12, (1.8, 1.2), (0.7, 0.4))
    t.strike(0.085, _SHELL, 700, 0.008, 3)


def _swipe(t: Track, throat: Throat) -> None:
    sing(t, throat, 0, 0.13, (1.7, 1.1))
    t.hiss(0, 500, 2200, 0.06, 0.025, 0.8)


def _toll(t: Track, throat: Throat) -> None:
    sing(t, throat, 0, 0.27, (t.about(1.2), 1, 0.8), _ARCH)


def _pound(t: Track, throat: Throat) -> None:
    sing(t, throat, 0, 0.1, (1.7, 1.1))
    t.thump(0.04, t.about(80), 0.02, 1.2)


def _spit(t: Track, throat: Throat) -> None:
    t.ring(0, throat.pitch, 0.012, 1.6, attack=0.001, glide=0.2)
    t.hiss(0.008, 1200, 3400, 0.01, 0.035, 0.4)


class Voice(NamedTuple):
    throat: Throat
    call: Phrase
    seconds: float
    rate: int = 8000
    strike: Phrase | None = None  # of a kind that attacks
    habit: tuple[Phrase, float] | None = None  # and its seconds; else the game plays a call


VOICES = {
    "tuffet": Voice(Throat(255, ((420, 780, 760, 620), (1500, 1800, 1600)), 0.86, 0.05, 0.12,
                           (9, 0.035), (9, 0.55)), _bleat, 0.66),
    "dabbit": Voice(Throat(430, ((750, 1000, 700), (1500, 1350)), 0.7, 0.04, 0.15), _cluck, 0.58),
    "snuffler": Voice(Throat(88, ((300, 520, 340), (1000, 1250, 900)), 0.92, 0.12, 0.5),
                      _snuffle, 0.54),
    "loper": Voice(Throat(225, ((450, 640, 480), (1050, 1200), (2100,)), 0.84, 0.03, 0.04,
                          (6, 0.01)), _honk, 0.64),
    "fennick": Voice(Throat(760, ((900, 1450, 1000), (2300, 2000)), 0.6, 0.05, 0.08),
                     _yip, 0.34, 10000, _snap),
    "skitter": Voice(Throat(1020, (), 0.3, 0.015, 0.05, flutter=(26, 0.35)), _whicker, 0.38, 10000),
    "pipwing": Voice(Throat(2150, (), 0.05, quaver=(38, 0.015)), _chirp, 0.36, 12000,
                     habit=(_chirp, 1.1)),
    "glimmoth": Voice(Throat(340, ((600, 900, 650),), 0.5, 0.4, flutter=(23, 0.95)), _flit, 0.5),
    "ribbonfin": Voice(Throat(620, (), 0.12, flutter=(19, 0.95)), _blip, 0.28),
    "bellfloat": Voice(Throat(370, (), 0.22, quaver=(5, 0.02), flutter=(5, 0.5)), _throb, 0.76,
                       4000),
    "pebbleback": Voice(Throat(48, ((520, 440), (1150,)), 0.95, 0.08, 0.7), _grind, 0.48, 10000),
    "clinger": Voice(Throat(44, ((1900, 1500), (2900, 2600)), 0.985, 0.02, 0.4), _chitter, 0.46,
                     10000, _snap),
    "gloamer": Voice(Throat(128, ((330, 520, 420, 300), (750, 950, 680)), 0.85, 0.35, 0.2,
                            (5.5, 0.025)), _moan, 0.9, 6000, _swipe, (_howl, 1.7)),
    "thornspit": Voice(Throat(480, ((1100, 1500), (2500,)), 0.75, 0.35, 0.5, flutter=(31, 0.8)),
                       _rattle, 0.4, 10000, _spit),
    "duneroller": Voice(Throat(150, ((640, 700), (1500,), (2200,)), 0.9, 0.02, 0.02,
                               flutter=(48, 0.6)), _drone, 0.54),
    "cindermaw": Voice(Throat(66, ((420, 760, 480), (1300, 1700, 1200)), 0.93, 0.4, 0.6,
                              flutter=(24, 0.5)), _snarl, 0.6, 10000, _snap),
    "warden": Voice(Throat(58, ((300, 620, 340), (900, 1150, 800)), 0.94, 0.03, 0.05,
                           flutter=(12, 0.45)), _toll, 0.31, 3000, _pound),
    "ashback": Voice(Throat(82, ((240, 330, 220), (560, 640, 500)), 0.85, 0.06, 0.12), _sigh, 0.74,
                     6000),
    "moonhop": Voice(Throat(520, (), 0.2, quaver=(15, 0.13)), _boing, 0.4, 6000),
    "puffcap": Voice(Throat(310, ((480, 350),), 0.45, 0.15), _puff, 0.36, 6000),
    "wickling": Voice(Throat(285, ((380, 620, 420), (1700, 1150, 1900)), 0.72, 0.1, 0.04),
                      _murmur, 0.6),
}


def hit(t: Track) -> None:
    """A blow that lands on a body."""
    t.thump(0, 165, 0.022, 1)
    t.hiss(0, 300, 1700, 0.002, 0.014, 0.5, rough=300)


def swish(t: Track) -> None:
    t.hiss(0, 450, 1300, 0.05, 0.02, 1)
    t.hiss(0.02, 1100, 2600, 0.045, 0.016, 0.5)
