"""The interface: soft mallet notes of one pentatonic scale. Rising is yes and falling is no."""

from track import Track

_G3, _A3, _G4, _C5, _D5, _E5, _G5, _A5, _C6 = 196, 220, 392, 523, 587, 659, 784, 880, 1047


def _note(t: Track, at: float, pitch: float, decay: float, gain: float = 1) -> None:
    t.ring(at, pitch, decay, gain, attack=0.0015)
    t.ring(at, 2 * pitch, decay / 2, 0.16 * gain, attack=0.0015)
    t.ring(at, 4 * pitch, decay / 5, 0.1 * gain, attack=0.001)


def move(t: Track) -> None:
    _note(t, 0, _A5, 0.009)


def click(t: Track) -> None:
    _note(t, 0, _E5, 0.012, 0.7)
    _note(t, 0.035, _A5, 0.02)


def coins(t: Track) -> None:
    for at in (0, t.about(0.05), t.about(0.12)):
        t.strike(at, ((1, 1, 1), (1.47, 0.6, 0.6)), t.about(2900), 0.025, 1)


def back(t: Track) -> None:
    _note(t, 0, _D5, 0.014, 0.8)
    _note(t, 0.045, _G4, 0.022)


def refuse(t: Track) -> None:
    for at, pitch in ((0, _A3), (0.09, _G3)):
        _note(t, at, pitch, 0.028)
        t.ring(at, 3 * pitch, 0.018, 0.35, attack=0.003)


def take(t: Track) -> None:
    t.ring(0, _C5, 0.016, 1, attack=0.003, glide=0.16)


def put(t: Track) -> None:
    t.ring(0, _C5, 0.016, 1, attack=0.002, glide=-0.1)
    t.thump(0, 190, 0.012, 0.5)


def done(t: Track) -> None:
    for at, pitch, decay in ((0, _E5, 0.04), (0.07, _G5, 0.04), (0.14, _C6, 0.07)):
        _note(t, at, pitch, decay)
