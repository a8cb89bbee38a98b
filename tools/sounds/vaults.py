"""The bell of the vaults, and what the ground does before and as it bursts."""

from track import Track

_BELL = ((1, 1, 1), (2, 0.6, 0.4), (3.01, 0.4, 0.15))


def chime(t: Track) -> None:
    t.strike(0, _BELL, 784, 0.11, 1, attack=0.002)


def rumble(t: Track) -> None:
    t.hiss(0, 50, 260, 0.4, 0.11, 1, rough=24)
    t.ring(0, 70, 0.15, 0.2, attack=0.3)


def blast(t: Track) -> None:
    t.thump(0, 75, 0.07, 1)
    t.hiss(0, 120, 1400, 0.004, 0.085, 0.9, rough=120)
