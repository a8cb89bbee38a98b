"""Plays a mod that a test writes, by console lines that are written once for all six faces."""

import json
import re

from game import GameCase

SMALL = ("--kind", "planet", "--size", "64", "--terrain", "empty")
GROUND = 20
# Each face's right, up and front.
FACES = {
    "+y": ((1, 0, 0), (0, 1, 0), (0, 0, 1)), "-y": ((1, 0, 0), (0, -1, 0), (0, 0, -1)),
    "+x": ((0, -1, 0), (1, 0, 0), (0, 0, 1)), "-x": ((0, 1, 0), (-1, 0, 0), (0, 0, 1)),
    "+z": ((1, 0, 0), (0, 0, 1), (0, -1, 0)), "-z": ((1, 0, 0), (0, 0, -1), (0, 1, 0)),
}
# `act "NAME" (function)` is a command for anyone, which gets its numbers as numbers. `seen` replies
# with all that was given to `note` since it was last asked.
PRELUDE = """local s = sixfold
local function act(name) return function(run)
  s.command { name = name, summary = name, role = "visitor", run = function(...)
    local words = { ... }
    for i, word in ipairs(words) do words[i] = tonumber(word) or word end
    return run(table.unpack(words))
  end }
end end
local notes = {}
local function note(...)
  local words = table.pack(...)
  for i = 1, words.n do words[i] = tostring(words[i]) end
  notes[#notes + 1] = table.concat(words, " ")
end
act "seen" (function() local all = table.concat(notes, "|") notes = {} return all end)
"""


def in_frame(text, face):
    """Turns {X Y Z} to a cell, (X Y Z) to a point and <X Y Z> to a vector; y = 0 is the ground."""
    def turn(match):
        kind = match[1]
        own = [float(number) + (0.5 if kind == "{" else 0) for number in match[2].split()]
        own[1] += 0 if kind == "<" else GROUND
        turned = [sum(own[i] * FACES[face][i][axis] for i in range(3)) for axis in range(3)]
        return " ".join("%g" % (number // 1 if kind == "{" else number + 0) for number in turned)
    return re.sub(r"([{(<])(-?[\d.]+ -?[\d.]+ -?[\d.]+)[})>]", turn, text)


def write_mod(folder, name, lua):
    (folder / name).mkdir(exist_ok=True)
    (folder / name / "init.lua").write_text(PRELUDE + lua)
    return "--mod", str(folder / name)


def steps_of(script, faces=("+y",)):
    return [in_frame(line.strip(), face) for face in faces
            for line in re.split(r"[;\n]", script) if line.strip()]


def command_of(step):
    return re.split(r" (?:=>|!!)", step)[0]


def check(case, step, reply):
    """A step is a line that must succeed; `LINE !! TEXT`, which must fail with that text; or
    `LINE => VALUE` or `LINE =>FIELD VALUE`, where the value is JSON, or else text."""
    said = f"{step}: {reply}"
    case.assertEqual(reply["ok"], " !! " not in step, said)
    if " !! " in step:
        case.assertIn(step.split(" !! ")[1], reply["error"], said)
    elif " =>" in step:
        field, _, value = step.split(" =>")[1].partition(" ")
        found = reply.get(field or "result")
        case.assertEqual(found, value if isinstance(found, str) else json.loads(value), said)


class ModCase(GameCase):
    FLOOR = "fill {-6 -1 -6} {6 -1 6} dirt; fly off; tp (0.5 0 0.5); wait 2\n"

    def setUp(self):
        super().setUp()
        self.mods = ()

    def mod(self, lua, name="m"):
        self.mods += write_mod(self.folder, name, lua)

    def play(self, script, faces=("+y",), mods=None):
        """Opens the world, which it makes if there is none. Returns the standard error."""
        if not (self.folder / "w.sixfold").exists():
            self.new(*SMALL)
        steps = steps_of(script, faces)
        done = self.sixfold("run", "w.sixfold", "--keep-going",
                            *(self.mods if mods is None else mods),
                            script="".join(command_of(step) + "\n" for step in steps), status=None)
        replies = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual(len(replies), len(steps), done.stderr)
        for step, reply in zip(steps, replies):
            check(self, step, reply)
        self.assertNotIn("switched off", done.stderr)
        return done.stderr
