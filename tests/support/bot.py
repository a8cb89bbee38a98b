"""Plays survival through the console as a player would: it walks, aims and digs, and never cheats.

It keeps to the top face of a planet, where up is +y.
"""

import heapq
import itertools
import math

# All that it may say: these only read, or do what keys and the mouse can.
FAIR = {"status", "get", "count", "target", "entities", "creatures", "drops", "inventory",
        "goals", "look", "hold", "release", "wait", "select", "dig", "place", "attack",
        "craft", "store", "take"}
PLANTS = {"tall_grass", "dry_tall_grass", "fern", "dead_bush", "mushroom", "poppy", "dandelion",
          "cornflower", "daisy", "lavender", "wheat_crop"}
# What it neither stands on nor digs through.
SPARED = {"water", "lava", "cactus", "soil", "workbench", "furnace"}
SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


def bare(name):
    return name.removeprefix("base:")


def shifted(cell, x=0, y=0, z=0):
    return cell[0] + x, cell[1] + y, cell[2] + z


def centre(cell):
    return shifted(cell, 0.5, 0.5, 0.5)


def words(values):
    return " ".join(str(value) for value in values)


def on_top_face(point):
    return point[1] > max(abs(point[0]), abs(point[2])) + 2


class Bot:
    def __init__(self, ask):
        """`ask` gives the reply to a line."""
        self.ask = ask
        self.known = {}
        self.status = self.do("status")

    def attempt(self, line):
        assert line.split()[0] in FAIR or line == "time", f"'{line}' is a cheat"
        return self.ask(line)

    def do(self, line):
        reply = self.attempt(line)
        assert reply["ok"], f"{line}: {reply['error']}"
        return reply

    def wait(self, ticks):
        self.do(f"wait {ticks}")
        self.status = self.do("status")
        assert self.status["health"] > 0, "the player has died"

    def position(self):
        return self.status["position"]

    def cell(self):
        return tuple(math.floor(value) for value in shifted(self.position(), y=0.01))

    def has(self, item):
        return self.do("inventory")["items"].get("base:" + item, 0)

    def block(self, cell):
        if cell not in self.known:
            self.known[cell] = bare(self.do("get " + words(cell))["block"])
        return self.known[cell]

    def is_open(self, cell):
        return self.block(cell) == "air" or self.block(cell) in PLANTS

    def find(self, names, radius=40):
        """Yields the cells of those blocks, the nearest first, by halving boxes that hold some."""
        here = self.cell()
        boxes = [(0, shifted(here, -radius, -8, -radius), shifted(here, radius, 8, radius))]
        while boxes:
            _, low, high = heapq.heappop(boxes)
            if not any(bare(name) in names
                       for name in self.do("count " + words(low + high))["blocks"]):
                continue
            if low == high:
                if on_top_face(low):
                    yield low
                continue
            axis = max(range(3), key=lambda axis: high[axis] - low[axis])
            middle = (low[axis] + high[axis]) // 2
            for half in ((low, high[:axis] + (middle,) + high[axis + 1:]),
                         (low[:axis] + (middle + 1,) + low[axis + 1:], high)):
                nearest = [min(max(at, least), most) for at, least, most in zip(here, *half)]
                heapq.heappush(boxes, (math.dist(here, nearest), *half))

    def creatures(self, radius=64):
        """Those on this face, the nearest first."""
        return sorted((creature for creature in self.do(f"entities {radius}")["entities"]
                       if on_top_face(creature["position"])), key=self.distance_to)

    def distance_to(self, thing):
        return math.dist(thing["position"], self.position())

    def look_at(self, point):
        self.do("look " + words(f"{to - eye:.4f}" for to, eye in zip(point, self.status["eye"])))

    def clear(self, cell):
        """Digs that cell, and whatever is before it."""
        self.look_at(shifted(cell, 0.5, 0.3, 0.5))
        self.known.pop(cell, None)
        while self.block(cell) != "air":
            dug = tuple(self.do("dig")["cell"])
            self.known.pop(dug, None)
            self.known.pop(cell, None)

    def use(self, item, ground):
        """Uses an item on the top of a block."""
        self.do("select " + item)
        self.look_at(shifted(ground, 0.5, 0.99, 0.5))
        self.do("place")
        self.known.clear()

    def steps_from(self, cell):
        """Yields each cell that one step leads to, and the cells to dig on the way."""
        for (x, z), rise in itertools.product(SIDES, (0, 1, -1)):
            to = shifted(cell, x, rise, z)
            floor = shifted(to, y=-1)
            if not on_top_face(to) or self.is_open(floor) or self.block(floor) in SPARED:
                continue
            room = [shifted(to, y=1), to]
            if rise != 0:
                room.insert(0, shifted(cell if rise > 0 else to, y=2))
            if not any(self.block(part) in SPARED for part in room):
                yield to, [part for part in room if not self.is_open(part)]

    def route(self, point, near):
        """The steps to within `near` of a point, by A*; None if a bounded search finds none."""
        frontier = [(0, 0, self.cell(), [])]
        seen = set()
        while frontier and len(seen) < 600:
            _, cost, cell, steps = heapq.heappop(frontier)
            if cell in seen:
                continue
            seen.add(cell)
            if math.dist(shifted(cell, 0.5, 0, 0.5), point) <= near:
                return steps
            dug = {hole for _, holes in steps for hole in holes}
            for to, digs in self.steps_from(cell):
                if shifted(to, y=-1) in dug:
                    continue
                dearer = cost + 1 + 3 * len(digs)
                heapq.heappush(frontier, (dearer + 2 * math.dist(to, point), dearer, to,
                                          steps + [(to, digs)]))
        return None

    def step_to(self, cell):
        """False if it has not arrived after two seconds."""
        for _ in range(40):
            x, _, z = (to - at for to, at in zip(centre(cell), self.position()))
            if math.hypot(x, z) < 0.25:
                self.do("release")
                if self.status["on_ground"]:
                    return self.cell() == cell
            else:
                self.do(f"look {x:.4f} 0 {z:.4f}")
                self.do("hold forward")
                self.do("hold jump" if self.position()[1] < cell[1] - 0.1 else "release jump")
            self.wait(3)
        self.do("release")
        return False

    def follow(self, steps):
        """False if it has strayed from them."""
        for cell, digs in steps:
            for obstacle in digs:
                self.clear(obstacle)
            if not self.step_to(cell):
                self.known.clear()
                return False
        return True

    def walk_to(self, point, near):
        """Comes to rest there, or says False."""
        for _ in range(10):
            steps = self.route(point, near)
            if steps is None:
                break
            if self.follow(steps):
                self.wait(10)
                return True
        return False

    def gather(self, blocks, item, count):
        """Digs the nearest of those blocks until it has so many of the item."""
        spoiled = set()
        while self.has(item) < count:
            cell = next((cell for cell in self.find(blocks) if cell not in spoiled), None)
            assert cell is not None, f"there is no more {item} about"
            spoiled.add(cell)
            if self.walk_to(shifted(cell, 0.5, -0.5, 0.5), 2.6):
                self.clear(cell)
                self.wait(15)

    def aim_at(self, creature):
        """Looks at it if it is in reach. If not, takes two steps toward it and says False."""
        if self.distance_to(creature) > 2.5:
            steps = self.route(creature["position"], 2)
            self.follow((steps or [])[:2])
            self.wait(1 if steps else 30)
            return False
        self.look_at(shifted(creature["position"], y=0.45))
        return True
