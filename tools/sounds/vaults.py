"""The bells of the vaults, the ending's chord, and what the ground does before and as it bursts."""

from track import Track

_BELL = ((1, 1, 1), (2, 0.6, 0.4), (3.01, 0.4, 0.15))


def chime(t: Track) -> None:
    t.strike(0, _BELL, 784, 0.11, 1, attack=0.002)


def unlock(t: Track) -> None:
    t.thump(0, 90, 0.05, 0.8)
    for n, pitch in enumerate((392, 523, 659, 784)):
        t.strike(0.1 + 0.14 * n, _BELL, pitch, 0.18, 0.7, attack=0.002)


def ending(t: Track) -> None:
    """Six notes, one for each face."""
    for n, pitch in enumerate((131, 196, 294, 330, 440, 523)):
        t.strike(0.42 * n, _BELL, pitch, 0.55, 1, attack=0.02)


def rumble(t: Track) -> None:
    t.hiss(0, 50, 260, 0.6, 0.16, 1, rough=24)
    t.ring(0, 70, 0.22, 0.2, attack=0.4)


def blast(t: Track) -> None:
    t.thump(0, 75, 0.08, 1)
    t.hiss(0, 120, 1800, 0.004, 0.1, 0.9, rough=120)
