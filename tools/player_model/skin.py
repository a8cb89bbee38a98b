"""Turns the parts into one mesh whose vertices are weighted to the joints."""

from dataclasses import dataclass, field

import sheet
from parts import PARTS, Part
from rig import JOINTS, METRES, mirror_name

# Texels above and below a joint over which a box bends.
_BEND = 2


@dataclass
class Skin:
    positions: list[float] = field(default_factory=list)
    normals: list[float] = field(default_factory=list)
    uvs: list[float] = field(default_factory=list)
    joints: list[float] = field(default_factory=list)
    weights: list[float] = field(default_factory=list)
    indices: list[float] = field(default_factory=list)


def _child_share(part: Part, height: float) -> float:
    if part.bends_at is None:
        return 0
    bend = JOINTS[part.bends_at].at[1]
    away = height - bend if bend > JOINTS[part.joint].at[1] else bend - height
    return min(max(0.5 + away / (2 * _BEND), 0), 1)


def _rows(part: Part, side: sheet.Side) -> list[float]:
    """Return how far below a side's top each row of vertices is."""
    height = part.size[side.up[0]]
    if part.bends_at is None or side.up[0] != 1:
        return [0, height]
    bend = part.low[1] + height - JOINTS[part.bends_at].at[1]
    return [0, *(row for row in (bend - _BEND, bend, bend + _BEND) if 0 < row < height), height]


def _add_vertex(skin: Skin, part: Part, side: sheet.Side, x: float, y: float, flip: int) -> None:
    at = list(part.low)
    normal = [0, 0, 0]
    for (axis, sign), along in ((side.out, part.size[side.out[0]]), (side.right, x),
                                (side.up, part.size[side.up[0]] - y)):
        at[axis] += along if sign > 0 else part.size[axis] - along
    normal[side.out[0]] = side.out[1]
    skin.positions += [flip * at[0] * METRES, at[1] * METRES, at[2] * METRES]
    skin.normals += [flip * normal[0], normal[1], normal[2]]
    share = _child_share(part, at[1])
    pulls = [(list(JOINTS).index(name if flip > 0 else mirror_name(name)), weight)
             for name, weight in ((part.joint, 1 - share), (part.bends_at, share))
             if name and weight > 0]
    for joint, weight in pulls + [(0, 0)] * (4 - len(pulls)):
        skin.joints.append(joint)
        skin.weights.append(weight)


def _add_side(skin: Skin, part: Part, side: sheet.Side, place: tuple[int, int], flip: int) -> None:
    for number, y in enumerate(_rows(part, side)):
        first = len(skin.positions) // 3
        for x in (0, part.size[side.right[0]]):
            _add_vertex(skin, part, side, x, y, flip)
            skin.uvs += [(place[0] + x) / sheet.WIDTH, (place[1] + y) / sheet.HEIGHT]
        if number > 0:
            skin.indices += [first + step for step in (-2, 0, 1, -2, 1, -1)[::flip]]


def build(places: sheet.Places) -> Skin:
    skin = Skin()
    for number, part in enumerate(PARTS):
        for flip in (1, -1) if part.paired else (1,):
            for name, side in sheet.SIDES.items():
                _add_side(skin, part, side, places[number, name], flip)
    return skin
