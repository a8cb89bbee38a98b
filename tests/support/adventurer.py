"""Plays in and round a vault by the console, in the cells in which the vault is drawn."""

import json
import math

from game import GameCase
from modding import write_mod

# Tells where a structure's entrance is, and which way up.
PROBE = """
act "door" (function(kind, body)
  for _, at in ipairs(s.locate(kind, 0, 0, 0, body).markers) do
    if at.name == "entrance" then
      return { at.x, at.y, at.z, at.up.x, at.up.y, at.up.z, at.facing.x, at.facing.y, at.facing.z }
    end
  end
end)
act "mend" (function() s.player():heal(20) end)
"""
NEAR, FAR, THIRD = (0, 1, 0), (0, 0, 1), (1, 0, 0)  # the ups of a vault's faces


def dot(a, b):
    return sum(x * y for x, y in zip(a, b))


def step(a, b, times=1):
    return [x + times * y for x, y in zip(a, b)]


def words(vector):
    return " ".join(f"{number:.4f}" for number in vector)


class AdventureCase(GameCase):
    game = None
    axes, origin = (THIRD, NEAR, FAR), (0, 0, 0)  # until it arrives at a vault, the body's own

    def begin(self, *options, seed="1"):
        self.sixfold("new", "w.sixfold", "--seed", seed, "--mode", "survival", *options)
        self.reopen()

    def reopen(self):
        if self.game:
            self.game.stdin.close()
            self.game.wait()
        self.game = self.start("run", "w.sixfold", "--keep-going",
                               *write_mod(self.folder, "probe", PROBE))

    def do(self, lines):
        for line in lines.split(";"):
            reply = self.ask(self.game, line.strip())
            self.assertTrue(reply["ok"], f"{line}: {json.dumps(reply)}")
        return reply

    def refuse(self, line, text):
        self.assertIn(text, self.ask(self.game, line).get("error", ""), line)

    def has(self, item, prefix=""):
        return self.do(prefix + "inventory")["items"].get("base:" + item, 0)

    def lines(self):
        return " ".join(self.do("screen")["lines"])

    def body_of(self, planet, kind="planet"):
        return next(body["name"] for body in self.do("bodies")["bodies"]
                    if body.get("type") == planet and body["kind"] == kind)

    def arrive(self, vault, body, door):
        """At the entrance, which is the cell `door`."""
        found = self.do(f"door {vault} {body}")["result"]
        up, ahead = found[3:6], found[6:9]
        side = [up[i - 2] * ahead[i - 1] - up[i - 1] * ahead[i - 2] for i in range(3)]
        self.axes, self.origin, self.body = (side, up, ahead), (0, 0, 0), body
        self.origin = step(step(found[:3], self.turned(door), -1), (0.5, 0.5, 0.5))
        self.do(f"tp {words(self.point(step(door, NEAR, -0.5)))} {body}; wait 30")

    def turned(self, vector):
        return [sum(vector[i] * self.axes[i][axis] for i in range(3)) for axis in range(3)]

    def point(self, cell):
        return step(self.origin, self.turned(cell))

    def own(self, vector):
        return [dot(vector, axis) for axis in self.axes]

    def where(self):
        """The soles, and their up."""
        status = self.do("status")
        return self.own(step(status["position"], self.origin, -1)), self.own(status["up"])

    def block(self, cell):
        return self.do("get " + " ".join(str(math.floor(n)) for n in self.point(cell)))

    def face(self, cell):
        self.do("look " + words(step(self.point(cell), self.do("status")["eye"], -1)))

    def use(self, cell):
        self.face(cell)
        self.assertEqual(self.do("target")["cell"], [math.floor(n) for n in self.point(cell)])
        self.do("place")

    def walk(self, goal, its_up=NEAR, held="forward", near=0.3):
        for _ in range(400):
            soles, up = self.where()
            arrived = dot(up, its_up) > 0.9
            way = step(goal if arrived else step(goal, its_up, 4), soles, -1)
            way = step(way, up, -dot(way, up))
            distance = math.hypot(*way)
            if arrived and distance < near:
                self.do("release; wait 8")
                return
            ticks = 6 if distance > 1.2 else 1
            self.do(f"look {words(self.turned(way))}; hold {held}; wait {ticks}")
        self.fail(f"it stopped at {soles} on the way to {goal}")
