"""Angles and quaternions from arithmetic alone, which gives the same bits on every machine."""

Quaternion = tuple[float, float, float, float]
Angles = tuple[float, float, float]

_TAU = 6.283185307179586


def sine(turns: float) -> float:
    angle = (turns - round(turns)) * _TAU
    term = total = angle
    for power in range(3, 27, 2):
        term *= -angle * angle / (power * (power - 1))
        total += term
    return total


def cosine(turns: float) -> float:
    return sine(turns + 0.25)


def _product(a: Quaternion, b: Quaternion) -> Quaternion:
    return (a[3] * b[0] + a[0] * b[3] + a[1] * b[2] - a[2] * b[1],
            a[3] * b[1] + a[1] * b[3] + a[2] * b[0] - a[0] * b[2],
            a[3] * b[2] + a[2] * b[3] + a[0] * b[1] - a[1] * b[0],
            a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2])


def quaternion(degrees: Angles) -> Quaternion:
    """Return the rotation about Z by the last angle, then X by the first, then Y by the second."""
    x, y, z = (angle / 720 for angle in degrees)
    return _product((0, sine(y), 0, cosine(y)),
                    _product((sine(x), 0, 0, cosine(x)), (0, 0, sine(z), cosine(z))))
