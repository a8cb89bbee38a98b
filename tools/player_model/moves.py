"""The animations, each a function from its phase (0 to 1) to a pose.

Angles are in degrees. About X, a positive one leans the body forward and swings a hanging limb
back. Limbs are written for the left side: about Z, a positive angle lifts one outward.
"""

from collections.abc import Callable
from typing import NamedTuple

from rig import JOINTS, Point, offset
from turns import Angles, cosine, sine

Turns = dict[str, Angles]


class Pose(NamedTuple):
    turns: Turns
    hips: Point


def _limb(side: str, turns: Turns) -> Turns:
    sign = 1 if side == "L" else -1
    return {f"{name}.{side}": (x, sign * y, sign * z) for name, (x, y, z) in turns.items()}


def _arm(side: str, forward: float, out: float, elbow: float, twist: float = 0) -> Turns:
    return _limb(side, {"upper_arm": (-forward, twist, out), "forearm": (-elbow, 0, 0),
                        "hand": (-0.12 * elbow, 0, 0)})


def _leg(side: str, forward: float, knee: float, toe: float, out: float = 1) -> Turns:
    return _limb(side, {"thigh": (-forward, 0, out), "shin": (knee, 0, 0), "foot": (toe, 0, -out)})


def _trunk(tip: float, bow: float, twist: float = 0, roll: float = 0, gaze: float = 0) -> Turns:
    """The shoulders twist against the hips, and the head stays level but for `gaze`."""
    return {"hips": (tip, -0.5 * twist, roll), "spine": (bow, 1.5 * twist, -roll),
            "head": (gaze - tip - bow, -twist, 0)}


def _pair(phase: float, limbs: Callable[[str, float], Turns], lag: float = 0.5) -> Turns:
    return limbs("L", phase) | limbs("R", phase + lag)


def _sole_depth(turns: Turns, side: str) -> float:
    """Return how far below the hips the lower of a heel and a toe is."""
    angle = turns["hips"][0]
    depth = 0.0
    for name in (f"thigh.{side}", f"shin.{side}", f"foot.{side}"):
        depth -= offset(name)[1] * cosine(angle / 360)
        angle += turns[name][0]
    ankle = JOINTS[f"foot.{side}"].at[1]
    return depth + ankle * cosine(angle / 360) + max(z * sine(angle / 360) for z in (-4, 6))


def _grounded(turns: Turns, back: float = 0, lift: float = 0) -> Pose:
    return Pose(turns, (0, max(_sole_depth(turns, side) for side in "LR") + lift, -back))


def _pulse(phase: float) -> float:
    """Return a smooth bump that is 1 at phase 0 and 0 half a turn away."""
    wave = 0.5 + 0.5 * cosine(phase)
    return wave * wave


def _idle(phase: float) -> Pose:
    breath = sine(phase)

    def limbs(side: str, at: float) -> Turns:
        give = 3 - 2 * breath
        return (_arm(side, -2 + 2 * sine(at), 6 + 1.5 * breath, 12 + 3 * sine(at - 0.15))
                | _leg(side, give + (3 if side == "L" else -2), 2 * give,
                       -give + (3 if side == "L" else -2), 3))
    return _grounded(_trunk(0, 1 - 1.5 * breath, gaze=1.5 * sine(phase - 0.2))
                     | _pair(phase, limbs, 0.1))


def _stride(side: str, at: float, middle: float, reach: float, knee: float, lift: float) -> Turns:
    """A leg whose heel lands at phase 0, and which folds as it comes forward."""
    forward = middle + reach * cosine(at)
    bend = knee + lift * _pulse(at - 0.68)
    return _leg(side, forward, bend, 0.55 * (forward - bend) + 8 * _pulse(at - 0.5))


def _walk(phase: float) -> Pose:
    def limbs(side: str, at: float) -> Turns:
        return (_stride(side, at, 10, 35, 8, 58)
                | _arm(side, -4 - 36 * cosine(at), 6, 26 - 16 * cosine(at - 0.06)))
    return _grounded(_trunk(1, 4, 6 * cosine(phase), 1.5 * sine(phase)) | _pair(phase, limbs))


def _run(phase: float) -> Pose:
    def limbs(side: str, at: float) -> Turns:
        return (_stride(side, at, 22, 52, 20, 88)
                | _arm(side, -2 - 56 * cosine(at), 10, 76 - 16 * cosine(at - 0.05)))
    turns = _trunk(9, 9, 9 * cosine(phase), 2 * sine(phase), 4) | _pair(phase, limbs)
    # Both feet leave the ground between steps.
    return Pose(turns, (0, 22.6 + 1.3 * cosine(2 * phase + 0.12), 0))


def _jump(phase: float) -> Pose:
    sway = 3 * sine(phase)
    return Pose(_trunk(2, 2, 5) | _leg("L", 58 + sway, 82, 14, 4) | _leg("R", -14, 30 + sway, 30, 3)
                | _arm("L", -34, 24 + sway, 40) | _arm("R", 48, 20 + sway, 62), (0, 23, 0))


def _fall(phase: float) -> Pose:
    def limbs(side: str, at: float) -> Turns:
        return (_leg(side, 16 + 13 * cosine(at), 30 + 12 * sine(at), 14, 8)
                | _arm(side, 10 + 9 * sine(at), 62 + 9 * cosine(at), 30))
    return Pose(_trunk(3, 3, gaze=6) | _pair(phase, limbs), (0, 23, 0))


def _swim(phase: float) -> Pose:
    def limbs(side: str, at: float) -> Turns:
        kick = 2 * at + (0.5 if side == "R" else 0)
        return (_arm(side, 108 + 48 * cosine(at), 30 + 24 * sine(at), 10 + 75 * _pulse(at - 0.66))
                | _leg(side, 18 * cosine(kick), 22 + 16 * sine(kick), 48, 4))
    return Pose(_trunk(72 + 3 * sine(phase), -4, gaze=14) | _pair(phase, limbs, 0),
                (0, 36 + sine(phase - 0.2), -8))


def _tread(phase: float) -> Pose:
    def limbs(side: str, at: float) -> Turns:
        return (_arm(side, 18, 58, 32 + 14 * sine(phase), -22 * cosine(phase))
                | _leg(side, 30 + 22 * cosine(at), 52 - 28 * sine(at), 25, 7))
    return Pose(_trunk(6, 2) | _pair(phase, limbs), (0, 24 + 0.6 * sine(phase), 0))


def _hover(phase: float) -> Pose:
    drift = sine(phase - 0.2)
    return Pose(_trunk(6, 1) | _leg("L", 24 + 4 * drift, 46, 26, 4)
                | _leg("R", 4 - 3 * drift, 20, 32, 4)
                | _pair(phase, lambda side, at: _arm(side, 6, 20 + 4 * sine(at - 0.3), 34), 0.08),
                (0, 24 + 0.9 * sine(phase), 0))


def _fly(phase: float) -> Pose:
    def limbs(side: str, at: float) -> Turns:
        return (_arm(side, -16 + 2 * sine(2 * at), 24 + 2 * cosine(at), 14)
                | _leg(side, (14 if side == "L" else -2) + 3 * sine(at),
                       (34 if side == "L" else 8) + 4 * cosine(at), 44, 3))
    return Pose(_trunk(66, -6, roll=2 * sine(phase), gaze=8) | _pair(phase, limbs),
                (0, 33 + 0.5 * sine(phase), -9))


def _crouch(phase: float) -> Pose:
    breath = sine(phase)
    return _grounded(_trunk(18, 16 + breath, gaze=4) | _leg("L", 84, 98, -32, 7)
                     | _leg("R", 58, 92, -42, 7)
                     | _pair(phase, lambda side, _: _arm(side, 22, 12 + breath, 58)), 5)


def _sneak(phase: float) -> Pose:
    def limbs(side: str, at: float) -> Turns:
        forward = 66 + 27 * cosine(at)
        knee = 80 + 12 * sine(at + 0.1) + 44 * _pulse(at - 0.74)
        return (_leg(side, forward, knee, 0.8 * (forward - knee - 18), 5)
                | _arm(side, 20 - 16 * cosine(at), 13, 60))
    return _grounded(_trunk(18, 17, 4 * cosine(phase), gaze=4) | _pair(phase, limbs), 5)


def _crawl(phase: float) -> Pose:
    def limbs(side: str, at: float) -> Turns:
        reach = cosine(at)
        return (_arm(side, 136 + 24 * reach, 24 - 10 * reach, 34 - 24 * reach)
                | _leg(side, 2 - 5 * reach, 14 - 12 * reach, 62, 14 - 12 * reach))
    return Pose(_trunk(86, -8, roll=5 * cosine(phase), gaze=14) | _pair(phase, limbs), (0, 7, -14))


def _climb(phase: float) -> Pose:
    def limbs(side: str, at: float) -> Turns:
        reach = cosine(at)
        return (_arm(side, 92 + 42 * reach, 10, 48 - 26 * reach)
                | _leg(side, 42 - 32 * reach, 62 - 40 * reach, -10, 4))
    return Pose(_trunk(0, 3, roll=3 * cosine(phase), gaze=-6) | _pair(phase, limbs), (0, 23, -2))


def _ride(phase: float) -> Pose:
    sway = sine(phase)

    def limbs(side: str, _: float) -> Turns:
        return _arm(side, 26 + 2 * sway, 2, 52, -14) | _leg(side, 52, 58, -4, 34)
    return Pose(_trunk(2, 5 + 1.5 * sway) | _pair(phase, limbs), JOINTS["hips"].at)


def _dig(phase: float) -> Pose:
    # The blow comes down faster than the arm goes up.
    raised = sine(phase + 0.07 * (1 - cosine(phase)))
    return Pose(_trunk(0, 5 - 3 * raised, 6 - 8 * raised)
                | _arm("R", 66 + 32 * raised, 6, 26 + 18 * raised, 6 + 12 * raised)
                | _arm("L", -8 + 10 * raised, 10, 38), JOINTS["hips"].at)


def _hold(_: float) -> Pose:
    return Pose(_arm("R", 16, 8, 74, 10), JOINTS["hips"].at)


class Move(NamedTuple):
    pose: Callable[[float], Pose]
    frames: int  # of 24 a second
    frames_a_key: int


MOVES = {
    "idle": Move(_idle, 72, 6), "walk": Move(_walk, 20, 1), "run": Move(_run, 16, 1),
    "jump": Move(_jump, 24, 4), "fall": Move(_fall, 20, 2), "swim": Move(_swim, 32, 2),
    "tread": Move(_tread, 36, 3), "hover": Move(_hover, 60, 5), "fly": Move(_fly, 36, 3),
    "crouch": Move(_crouch, 72, 9), "sneak": Move(_sneak, 24, 2), "crawl": Move(_crawl, 24, 2),
    "climb": Move(_climb, 24, 2), "ride": Move(_ride, 48, 6), "dig": Move(_dig, 12, 1),
    "hold": Move(_hold, 24, 24),
}
