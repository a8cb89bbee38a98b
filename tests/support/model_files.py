"""Builds and takes apart .vox, .schem, .mts and .glb files, with none of the game's code."""

import gzip
import io
import json
import struct
import zlib


def ints(*values):
    return struct.pack(f"<{len(values)}i", *values)


def chunk(kind, body):
    return kind + ints(len(body), 0) + body


def attributes(entries):
    texts = [str(text).encode() for pair in entries.items() for text in pair]
    return ints(len(entries)) + b"".join(ints(len(text)) + text for text in texts)


def vox(*chunks, version=150):
    body = b"".join(chunks)
    return b"VOX " + ints(version) + b"MAIN" + ints(0, len(body)) + body


def vox_model(size, cells):
    """Each cell is x, y, z and a colour index."""
    return (chunk(b"SIZE", ints(*size))
            + chunk(b"XYZI", ints(len(cells)) + b"".join(map(bytes, cells))))


def vox_palette(colours):
    padded = colours + [0] * (256 - len(colours))
    return chunk(b"RGBA", b"".join(struct.pack(">I", rgb << 8 | 255) for rgb in padded))


def transform(node, child, *frames, layer=0, **own):
    frames = frames or [{}]
    return chunk(b"nTRN", ints(node) + attributes(own) + ints(child, -1, layer, len(frames))
                 + b"".join(map(attributes, frames)))


def group(node, *children):
    return chunk(b"nGRP", ints(node, 0, len(children), *children))


def shape(node, *frames):
    """Each frame is a model and its time."""
    return chunk(b"nSHP", ints(node, 0, len(frames))
                 + b"".join(ints(model) + attributes({"_f": time}) for model, time in frames))


def layer(number, **own):
    return chunk(b"LAYR", ints(number) + attributes(own) + ints(-1))


def counted(text):
    data = text.encode(errors="surrogateescape")
    return struct.pack(">H", len(data)) + data


def nbt_value(value):
    """The type and bytes of a value. A tuple is already those."""
    if isinstance(value, tuple):
        return value
    if isinstance(value, dict):
        tags = [(name, *nbt_value(inner)) for name, inner in value.items()]
        return 10, b"".join(bytes([kind]) + counted(name) + data
                            for name, kind, data in tags) + b"\0"
    if isinstance(value, bytes):
        return 7, struct.pack(">I", len(value)) + value
    return (8, counted(value)) if isinstance(value, str) else (3, struct.pack(">i", value))


def nbt(root):
    return gzip.compress(b"\n\0\0" + nbt_value(root)[1], 1)


def varint(value):
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + varint(value >> 7)


def schem_tags(size, names, version=2, first_id=0):
    """`names` has one for each cell of the box."""
    palette = {name: first_id + i for i, name in enumerate(dict.fromkeys(names))}
    data = b"".join(varint(palette[name]) for name in names)
    tags = ({"BlockData": data, "Palette": palette} if version < 3
            else {"Blocks": {"Data": data, "Palette": palette}})
    for name, side in zip(("Width", "Height", "Length"), size):
        tags[name] = (2, struct.pack(">H", side))
    return dict(tags, Version=version)


def mts(size, nodes, version=4, slices=None):
    """Each node is a name, param1 and param2."""
    names = list(dict.fromkeys(node[0] for node in nodes))
    data = (b"".join(struct.pack(">H", names.index(node[0])) for node in nodes)
            + bytes(node[1] for node in nodes) + bytes(node[2] for node in nodes))
    return (b"MTSM" + struct.pack(">4H", version, *size)
            + (bytes(slices or [127] * size[1]) if version >= 3 else b"")
            + struct.pack(">H", len(names)) + b"".join(map(counted, names)) + zlib.compress(data))


def read_value(stream, kind):
    def number(size):
        return int.from_bytes(stream.read(size), "big")

    if kind == 10:
        tags = {}
        while inner := number(1):
            name = read_value(stream, 8)
            tags[name] = read_value(stream, inner)
        return tags
    if kind == 9:
        inner = number(1)
        return [read_value(stream, inner) for _ in range(number(4))]
    if kind == 8:
        return stream.read(number(2)).decode()
    if kind in (7, 11):
        return stream.read(number(4) * (1 if kind == 7 else 4))
    return number({1: 1, 2: 2, 3: 4}[kind])


def read_schem(data):
    """The tags of a version 2 file, and the name of each cell that is not air."""
    stream = io.BytesIO(gzip.decompress(data))
    assert stream.read(1) == b"\n" and read_value(stream, 8) == "Schematic"
    tags = read_value(stream, 10)
    names = {number: name for name, number in tags["Palette"].items()}
    width, length = tags["Width"], tags["Length"]
    cells, at, value, shift = {}, 0, 0, 0
    for byte in tags["BlockData"]:
        value, shift = value | (byte & 127) << shift, shift + 7
        if byte < 128:
            if names[value] != "minecraft:air":
                cells[at % width, at // (width * length), at // width % length] = names[value]
            at, value, shift = at + 1, 0, 0
    assert at == width * length * tags["Height"]
    return tags, cells


def read_glb(data):
    """The document, and each triangle as three vertices, which map attributes to values."""
    magic, version, total, length = struct.unpack_from("<4s3I", data)
    assert (magic, version, total, length % 4) == (b"glTF", 2, len(data), 0)
    document = json.loads(data[20:20 + length])

    def values(index):
        accessor = document["accessors"][index]
        view = document["bufferViews"][accessor["bufferView"]]
        form = {"SCALAR": "<I", "VEC2": "<2f", "VEC3": "<3f"}[accessor["type"]]
        start = 28 + length + view["byteOffset"] + accessor["byteOffset"]
        return [struct.unpack_from(form, data, start + i * view.get("byteStride", 4))
                for i in range(accessor["count"])]

    corners = []
    for primitive in document["meshes"][0]["primitives"]:
        arrays = {name: values(index) for name, index in primitive["attributes"].items()}
        corners += [{name: array[i] for name, array in arrays.items()}
                    for i, in values(primitive["indices"])]
    return document, [corners[i:i + 3] for i in range(0, len(corners), 3)]
