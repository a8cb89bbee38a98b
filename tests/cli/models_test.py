"""`sixfold convert` and `sixfold info` on model files that the tests build."""

import gzip
import itertools
import json
import math
import os
import random
import struct
import subprocess
import unittest

from game import GameCase
from model_files import (chunk, group, ints, layer, mts, nbt, read_glb, read_schem, schem_tags,
                         shape, transform, vox, vox_model, vox_palette)

HOOK = [(0, 0, 0, 1), (1, 0, 0, 1), (2, 0, 0, 1), (0, 1, 0, 1), (0, 0, 3, 1)]
ONE = vox_model((1, 1, 1), [(0, 0, 0, 1)])
STONE = schem_tags((1, 1, 1), ["minecraft:stone"])


def from_corner(cells):
    low = [min(cell[axis] for cell in cells) for axis in range(3)]
    return {tuple(a - b for a, b in zip(cell, low)) for cell in cells}


def y_up(cells):
    return from_corner([(x, z, -1 - y) for x, y, z, *_ in cells])


def turn(bits, point):
    columns = [bits & 3, bits >> 2 & 3]
    columns.append(3 - sum(columns))
    return [point[column] * (-1 if bits >> 4 + row & 1 else 1)
            for row, column in enumerate(columns)]


def area_and_volume(triangles):
    area = volume = 0
    for triangle in triangles:
        a, b, c = (vertex["POSITION"] for vertex in triangle)
        cross = [(b[i - 2] - a[i - 2]) * (c[i - 1] - a[i - 1])
                 - (b[i - 1] - a[i - 1]) * (c[i - 2] - a[i - 2]) for i in range(3)]
        area += sum(p * q for p, q in zip(cross, triangle[0]["NORMAL"])) / 2
        volume += sum(p * q for p, q in zip(cross, a)) / 6
    return round(area, 3), round(volume, 3)


def srgb(vertex):
    levels = [12.92 * v if v <= 0.0031308 else 1.055 * v ** (1 / 2.4) - 0.055
              for v in vertex["COLOR_0"]]
    return int.from_bytes(bytes(round(255 * level) for level in levels), "big")


class ModelCase(GameCase):
    def convert(self, data, ending, *options):
        (self.folder / "in").write_bytes(data)
        self.warnings = self.sixfold("convert", "in", "out" + ending, *options).stderr
        return (self.folder / ("out" + ending)).read_bytes()

    def cells(self, data):
        return read_schem(self.convert(data, ".schem"))[1]

    def colours(self, data):
        return {srgb(triangle[0]) for triangle in read_glb(self.convert(data, ".glb"))[1]}

    def info(self, data, name="in"):
        (self.folder / name).write_bytes(data)
        return json.loads(self.sixfold("info", name, "--json").stdout)

    def refuses(self, data, cause, name="bad.vox"):
        (self.folder / name).write_bytes(data)
        message = self.sixfold("info", name, status=1).stderr
        self.assertIn(name, message)
        self.assertIn(cause, message)


class Vox(ModelCase):
    def test_with_no_scene_the_first_model_is_taken(self):
        data = vox(chunk(b"PACK", ints(2)), vox_model((3, 2, 4), HOOK), ONE, chunk(b"what", b"?"),
                   version=200)
        self.assertEqual(self.info(data),
                         {"size": [3, 4, 2], "voxels": 5, "exposed_faces": 24, "unknown": {}})
        self.assertEqual(set(self.cells(data)), y_up(HOOK))

    def test_instances_take_all_48_turns_under_a_turned_parent(self):
        turns = [a | b << 2 | signs << 4 for a, b in itertools.permutations(range(3), 2)
                 for signs in range(8)]
        size, parent, nodes, expected = (3, 2, 4), 1 | 2 << 2 | 16, [], []
        for i, bits in enumerate(turns):
            shift = (7 * (i % 7) - 20, 7 * (i // 7), -3)
            nodes.append(transform(10 + i, 2, {"_r": bits, "_t": "%d %d %d" % shift}))
            for cell in HOOK:
                centre = turn(bits, [v + 0.5 - side // 2 for v, side in zip(cell, size)])
                moved = turn(parent, [v + t for v, t in zip(centre, shift)])
                expected.append([math.floor(v) for v in moved])
        data = vox(vox_model(size, HOOK), *nodes, shape(2, (0, 0)), group(1, *range(10, 58)),
                   transform(0, 1, {"_r": parent}))
        self.assertEqual(set(self.cells(data)), y_up(expected))

    def test_hidden_things_later_frames_and_overlaps_add_nothing(self):
        far = {"_t": "9 9 9"}
        data = vox(ONE, vox_model((3, 2, 4), HOOK), transform(0, 1), group(1, 3, 4, 5, 6),
                   shape(2, (1, 5), (0, 2)), transform(3, 2), transform(4, 2, far, _hidden=1),
                   transform(5, 2, far, layer=7), transform(6, 2, dict(far, _f=3), {"_f": 1}),
                   layer(7, _hidden=1), layer(0, _hidden=0))
        self.assertEqual(self.info(data)["voxels"], 1)

    def test_the_default_palette(self):
        known = {1: 0xffffff, 2: 0xffffcc, 7: 0xffccff, 215: 0x000033, 216: 0xee0000,
                 226: 0x00ee00, 245: 0x000011, 255: 0x111111}
        data = vox(vox_model((256, 1, 1), [(i, 0, 0, i) for i in known]))
        self.assertEqual(self.colours(data), set(known.values()))

    def test_colours_stay_exact_through_each_format(self):
        colours = random.Random(1).sample(range(1 << 24), 255)
        data = vox(vox_model((255, 1, 1), [(i, 0, 0, i + 1) for i in range(255)]),
                   vox_palette(colours), chunk(b"IMAP", bytes(range(255, -1, -1))))
        data = self.convert(data, ".VOX")
        self.assertEqual(self.warnings, "")
        data = self.convert(data, ".schem")
        self.assertIn("255 colours had no exact match", self.warnings)
        self.assertEqual(self.colours(data), set(colours))

    def test_far_apart_cells_cost_nothing_for_the_space_between(self):
        data = vox(ONE, transform(0, 1), group(1, 2, 3), shape(2, (0, 0)),
                   transform(3, 2, {"_t": "1000000 -2000000 3000000"}))
        self.assertEqual(self.info(self.convert(data, ".vox"))["size"], [1000001, 3000001, 2000001])
        self.assertEqual(len(read_glb(self.convert(data, ".glb"))[1]), 24)
        self.assertIn("65535", self.sixfold("convert", "in", "out.schem", status=1).stderr)


class Schem(ModelCase):
    def test_versions_nesting_and_long_ids_give_the_same_cells(self):
        names = ["minecraft:stone", "minecraft:air", "minecraft:cave_air", "mod:thing[a=b]",
                 "minecraft:void_air", "minecraft:structure_void", "air",
                 "minecraft:oak_stairs[facing=east,half=top,shape=outer_left]"]
        expected = {(0, 0, 0): names[0], (1, 0, 1): names[3], (1, 1, 1): names[7]}
        newer = dict(schem_tags((2, 2, 2), names, 3, 20000), Entities=(9, bytes(5)))
        for root in (schem_tags((2, 2, 2), names), newer, {"Schematic": newer}):
            self.assertEqual(self.cells(nbt(root)), expected)

    def test_sizes_are_unsigned_and_palettes_may_be_long(self):
        names = [f"mod:b{i % 300}" for i in range(40000)]
        self.assertEqual(list(self.cells(nbt(schem_tags((40000, 1, 1), names))).values()), names)

    def test_unknown_names_are_counted_and_stay_text(self):
        names = ["a:b[x=1]", "a:b[x=2]", 'c:"%s\x1b\n\udcff', "stone"]
        data = nbt(schem_tags((4, 1, 1), names))
        self.assertEqual(self.info(data)["unknown"], {"a:b": 2, 'c:"%s???': 1})
        self.convert(data, ".glb")
        self.assertIn("unknown block a:b: 2 cells", self.warnings)
        self.assertNotIn("\x1b", self.warnings)

    def test_our_notes_give_way_to_blocks_that_another_program_changed(self):
        tags = schem_tags((2, 1, 1), ["minecraft:red_wool", "minecraft:white_wool"])
        tags["Metadata"] = {"Sixfold": {"Materials": {"#901234": "minecraft:red_wool"},
                                        "Cells": bytes(4)}}
        self.assertEqual(self.colours(nbt(tags)), {0x901234, 0xeeeeee})


class Mts(ModelCase):
    def test_z_is_reversed_and_what_is_never_placed_is_empty(self):
        stone = "default:stone"
        nodes = [(stone, 127, 0), ("air", 127, 0), (stone, 128, 0), (stone, 0, 0),
                 ("ignore", 127, 0), (stone, 1, 0), (stone, 255, 0), ("air", 0, 0)]
        cells = {(0, 0, 1), (1, 0, 0), (0, 1, 0)}
        self.assertEqual(set(self.cells(mts((2, 2, 2), nodes))), cells)
        self.assertEqual(self.info(mts((2, 2, 2), nodes, slices=[127, 0]))["voxels"], 2)
        for version in (2, 3):
            self.assertEqual(set(self.cells(mts((2, 2, 2), nodes, version))), cells | {(0, 1, 1)})

    def test_doors_gain_their_upper_half_and_fences_their_links(self):
        nodes = [("doors:door_wood_b", 127, 1), ("default:fence_wood", 127, 0),
                 ("default:wood", 127, 0), ("doors:hidden", 127, 0)] + [("air", 0, 0)] * 2
        cells = self.cells(mts((3, 2, 1), nodes))
        self.assertEqual(cells[0, 1, 0],
                         "minecraft:oak_door[facing=east,half=upper,hinge=right,open=false]")
        self.assertEqual(cells[1, 0, 0],
                         "minecraft:oak_fence[east=true,north=false,south=false,west=false]")


class Glb(ModelCase):
    def test_the_surface_is_closed_and_has_the_area_of_the_exposed_faces(self):
        kinds = ["air", "air", "stone", "stone", "glass", "oak_stairs", "red_wool", "torch"]
        data = nbt(schem_tags((7, 6, 5), random.Random(2).choices(kinds, k=210)))
        info = self.info(data)
        document, triangles = read_glb(self.convert(data, ".glb"))
        self.assertEqual(area_and_volume(triangles), (info["exposed_faces"], info["voxels"]))
        self.assertEqual({image["mimeType"] for image in document["images"]}, {"image/png"})

    def test_faces_merge_and_textures_repeat_once_a_block(self):
        triangles = read_glb(self.convert(nbt(schem_tags((40, 3, 2), ["stone"] * 240)), ".glb"))[1]
        self.assertEqual(len(triangles), 12)
        for a, b, _ in triangles:
            self.assertAlmostEqual(math.dist(a["POSITION"], b["POSITION"]),
                                   math.dist(a["TEXCOORD_0"], b["TEXCOORD_0"]))

    def test_shapes_are_kept_on_request(self):
        data = nbt(schem_tags((1, 1, 1), ["oak_slab"]))
        self.assertEqual(area_and_volume(read_glb(self.convert(data, ".glb", "--shapes"))[1]),
                         (4, 0.5))


class BadFiles(ModelCase):
    def test_a_number_may_end_in_a_zero_byte(self):
        moved = vox(ONE, transform(0, 1, {"_t": "1 2 3\0"}), shape(1, (0, 0)))
        self.assertEqual(self.info(moved)["voxels"], 1)

    def test_foreign_files_are_named(self):
        self.refuses(ints(4, 4, 4) + bytes(64), "other .vox formats")
        self.refuses(vox(chunk(b"SIZE", ints(1, 1, 1)), chunk(b"TDCZ", b"")), "Teardown")
        self.refuses(nbt({"Blocks": b"\1", "Materials": "Alpha"}), "old MCEdit .schematic")
        self.refuses(nbt({"Regions": {}}), "Litematica")
        self.refuses(gzip.compress(b"words"), "not a Sponge .schem")
        self.refuses(nbt(dict(STONE, Version=4)), "version 4")
        self.refuses(mts((1, 1, 1), [("air", 0, 0)], 5), "version 5")
        self.refuses(b"", "empty", "empty.mts")

    def test_damage_is_named(self):
        self.refuses(vox(ONE)[:-1], "cut short")
        self.refuses(vox(vox_model((1, 1, 1), [(0, 1, 0, 1)])), "XYZI")
        self.refuses(vox(ONE, transform(0, 1, {"_r": 0}), shape(1, (0, 0))), "nTRN")
        self.refuses(vox(ONE, transform(0, 1)), "node of its scene is missing")
        self.refuses(vox(ONE, shape(0, (1, 0))), "model 1 is missing")
        self.refuses(vox(ONE, transform(0, 1), group(1, 0)), "loop")
        self.refuses(nbt(dict(STONE, BlockData=b"\1")), "not in its palette")
        self.refuses(nbt(dict(STONE, BlockData=b"\0\0")), "does not match its size")
        self.refuses(nbt(STONE)[:-8] + bytes(8), "packed data is wrong")
        self.refuses(mts((1, 1, 1), [("air", 0, 0)] * 2), "does not match its size")

    def test_limits_are_named(self):
        def doubling(levels):
            return [group(i, i + 1, i + 1) for i in range(levels)] + [shape(levels, (0, 0))]

        row = vox_model((256, 1, 1), [(x, 0, 0, 1) for x in range(256)])
        self.refuses(vox(ONE, *doubling(60)), "instances")
        self.refuses(vox(row, *doubling(19)), "occupied cells")
        self.refuses(vox(ONE, *[transform(i, i + 1) for i in range(999)]), "nested deeper")
        self.refuses(vox(ONE, transform(0, 1, {"_t": "0 0 -2147483648"}), shape(1, (0, 0))),
                     "further than the limit")
        apart = [transform(1 + i, 3, {"_t": f"{x} 0 0"}) for i, x in enumerate((-3000000, 3000000))]
        self.refuses(vox(ONE, group(0, 1, 2), *apart, shape(3, (0, 0))), "cells a side")
        self.refuses(vox(ONE, chunk(b"NOTE", b"") * (1 << 23)), "chunks, frames and attributes")
        self.refuses(nbt({"a": (9, b"\x09\0\0\0\1" * 999)}), "nested deeper")
        self.refuses(nbt({"a": (9, b"\x0a\x7f\0\0\0")}), "tags")
        self.refuses(nbt({"a": (7, struct.pack(">I", 1 << 30))}), "unpacks to more")
        self.refuses(nbt(schem_tags((65535,) * 3, ["stone"])), "box is over the limit")
        self.refuses(mts((65535,) * 3, [("air", 0, 0)]), "box is over the limit")

    def test_a_large_file_is_refused_without_being_held(self):
        cells = 4 * (1 << 26) + 4
        body = chunk(b"SIZE", ints(1, 1, 1)) + b"XYZI" + ints(4 + cells, 0, cells // 4)
        with open(self.folder / "large.vox", "wb") as file:
            file.write(b"VOX " + ints(150) + b"MAIN" + ints(0, len(body) + cells) + body)
            file.truncate(file.tell() + cells)
        process = self.start("info", "large.vox", stderr=subprocess.STDOUT)
        self.assertIn("occupied cells", process.stdout.read())
        self.assertLess(os.wait4(process.pid, 0)[2].ru_maxrss, 200 * 1024)


class CommandLine(ModelCase):
    def test_content_tells_the_format_and_a_world_from_a_model(self):
        for name in ("дом 房.MTS", "house"):
            self.assertEqual(self.info(vox(ONE), name)["voxels"], 1)
        self.assertRegex(self.sixfold("info", "house").stdout, r"exposed_faces +6")
        self.new("--kind", "flat", "--terrain", "empty", world="./world.vox")
        self.assertIn("seed", self.sixfold("info", "./world.vox", "--json").stdout)

    def test_a_failure_leaves_the_target_as_it_was(self):
        (self.folder / "out.vox").write_text("precious")
        for data in (vox(ONE)[:-1], vox(vox_model((1, 1, 1), []))):
            (self.folder / "in").write_bytes(data)
            self.sixfold("convert", "in", "out.vox", status=1)
        self.assertEqual((self.folder / "out.vox").read_text(), "precious")
        self.assertEqual({path.name for path in self.folder.iterdir()}, {"in", "out.vox"})
        self.assertIn("No such file", self.sixfold("convert", "no", "out.vox", status=1).stderr)

    def test_wrong_usage(self):
        for words in (["in"], ["in", "out.mts"], ["in", "out.vox", "more"]):
            self.sixfold("convert", *words, status=2)


if __name__ == "__main__":
    unittest.main()
