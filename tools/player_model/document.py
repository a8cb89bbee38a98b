"""Puts the skin, the skeleton, the picture and the animations together as a glTF file."""

import colours
import sheet
import skin
from glb import INDICES, VERTICES, Json, Writer
from moves import MOVES, Move
from rig import JOINTS, METRES, Point, offset
from turns import quaternion

_NEAREST = 9728
_FRAME_RATE = 24


def _metres(point: Point) -> list[float]:
    return [length * METRES for length in point]


def _mesh(writer: Writer, mesh: skin.Skin) -> Json:
    attributes = {
        "POSITION": writer.accessor(mesh.positions, "VEC3", target=VERTICES, bounded=True),
        "NORMAL": writer.accessor(mesh.normals, "VEC3", target=VERTICES),
        "TEXCOORD_0": writer.accessor(mesh.uvs, "VEC2", target=VERTICES),
        "JOINTS_0": writer.accessor(mesh.joints, "VEC4", "B", VERTICES),
        "WEIGHTS_0": writer.accessor(mesh.weights, "VEC4", target=VERTICES),
    }
    indices = writer.accessor(mesh.indices, "SCALAR", "H", INDICES)
    return {"name": "explorer",
            "primitives": [{"attributes": attributes, "indices": indices, "material": 0}]}


def _nodes() -> list[Json]:
    """Return the joints, then the node that has the mesh, then the root."""
    nodes: list[Json] = []
    for name in JOINTS:
        children = [number for number, joint in enumerate(JOINTS.values()) if joint.parent == name]
        node: Json = {"name": name, "translation": _metres(offset(name))}
        nodes.append(node | ({"children": children} if children else {}))
    return nodes + [{"name": "explorer", "mesh": 0, "skin": 0}, {"name": "rig", "children": [0]}]


def _skeleton(writer: Writer) -> Json:
    matrices: list[float] = []
    for joint in JOINTS.values():
        x, y, z = _metres(joint.at)
        matrices += [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1]
    return {"name": "rig", "joints": list(range(len(JOINTS))),
            "inverseBindMatrices": writer.accessor(matrices, "MAT4")}


def _animation(writer: Writer, name: str, move: Move) -> Json:
    frames = range(0, move.frames + 1, move.frames_a_key)
    poses = [move.pose(frame % move.frames / move.frames) for frame in frames]
    tracks = [(0, "translation", [_metres(pose.hips) for pose in poses])]
    tracks += [(number, "rotation",
                [list(quaternion(pose.turns.get(joint, (0, 0, 0)))) for pose in poses])
               for number, joint in enumerate(JOINTS) if not joint.startswith("jet")]
    samplers: list[Json] = []
    channels: list[Json] = []
    for node, path, keys in tracks:
        kept = (0, -1) if all(key == keys[0] for key in keys) else range(len(keys))
        times = [frames[key] / _FRAME_RATE for key in kept]
        values = [value for key in kept for value in keys[key]]
        channels.append({"sampler": len(samplers), "target": {"node": node, "path": path}})
        samplers.append({"input": writer.accessor(times, "SCALAR", bounded=True),
                         "output": writer.accessor(values, f"VEC{len(keys[0])}")})
    return {"name": name, "samplers": samplers, "channels": channels}


def build() -> bytes:
    writer = Writer()
    picture, places = sheet.pack()
    return writer.finish({
        "asset": {"version": "2.0", "generator": "Sixfold tools/player_model"},
        "scene": 0,
        "scenes": [{"nodes": [len(JOINTS) + 1, len(JOINTS)]}],
        "nodes": _nodes(),
        "meshes": [_mesh(writer, skin.build(places))],
        "skins": [_skeleton(writer)],
        "animations": [_animation(writer, name, move) for name, move in MOVES.items()],
        "materials": [{"name": "suit",
                       "pbrMetallicRoughness": {"baseColorTexture": {"index": 0},
                                                "metallicFactor": 0},
                       "emissiveTexture": {"index": 1}, "emissiveFactor": [1, 1, 1]}],
        "samplers": [{"magFilter": _NEAREST, "minFilter": _NEAREST}],
        "textures": [{"sampler": 0, "source": source} for source in (0, 1)],
        "images": [{"name": name, "mimeType": "image/png",
                    "bufferView": writer.view(sheet.png(picture, palette, alphas))}
                   for name, palette, alphas in (("suit", colours.PAINT, b""),
                                                 ("glow", colours.GLOW, colours.TINT))],
    })
