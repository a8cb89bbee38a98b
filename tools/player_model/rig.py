"""The skeleton. Lengths are in texels; the model stands on y = 0, faces +Z and has +X at its left.

No joint is turned in the rest pose, so every joint has the model's axes.
"""

from typing import NamedTuple

Point = tuple[float, float, float]

HEIGHT = 58
METRES = 1.8 / HEIGHT


class Joint(NamedTuple):
    parent: str | None
    at: Point


def mirror_name(name: str) -> str:
    return name.replace(".L", ".R")


def _both_sides(left: dict[str, Joint]) -> dict[str, Joint]:
    right = {mirror_name(name): Joint(parent and mirror_name(parent), (-x, y, z))
             for name, (parent, (x, y, z)) in left.items()}
    return left | right


# Parents come before their children.
JOINTS = {
    "hips": Joint(None, (0, 23, 0)),
    "spine": Joint("hips", (0, 27, 0)),
    "head": Joint("spine", (0, 41, 0)),
} | _both_sides({
    "upper_arm.L": Joint("spine", (10.5, 37, 0)),
    "forearm.L": Joint("upper_arm.L", (10.5, 30, 0)),
    "hand.L": Joint("forearm.L", (10.5, 23, 0)),
    "thigh.L": Joint("hips", (4, 22, 0)),
    "shin.L": Joint("thigh.L", (4, 13, 0)),
    "foot.L": Joint("shin.L", (4, 4, 0)),
    "jet.L": Joint("spine", (4.5, 23, -9.5)),
})


def offset(name: str) -> Point:
    """Return a joint's place, counted from its parent's."""
    parent, (x, y, z) = JOINTS[name]
    px, py, pz = JOINTS[parent].at if parent else (0, 0, 0)
    return (x - px, y - py, z - pz)
