"""A first day and night in a natural survival world, played with no cheat."""

import itertools
import math
import unittest

from bot import Bot, bare, centre, shifted
from game import GameCase

GRASSES = {"grass", "dry_grass", "forest_grass"}
TALL_GRASSES = {"tall_grass", "dry_tall_grass"}
FODDER = {"base:tuffet": "tall_grass", "base:dabbit": "wheat_seeds", "base:loper": "berries"}
MEATS = {"base:tuffet": "meat", "base:snuffler": "meat", "base:dabbit": "fowl"}
FIELD = 3


class Homestead(GameCase):
    def test_a_day_and_a_night_from_nothing(self):
        self.sixfold("new", "w.sixfold", "--seed", "1", "--generator", "1", "--mode", "survival")
        game = self.start("run", "w.sixfold", "--keep-going")
        self.bot = Bot(lambda line: self.ask(game, line))
        self.assertEqual(self.bot.do("inventory")["items"], {})
        self.make_tools()
        field = self.sow()
        self.breed()
        meat = self.hunt()
        self.cook("raw_" + meat, "cooked_" + meat, 1)
        self.survive_the_night("cooked_" + meat)
        self.harvest(field)
        self.cook("grain", "bread", 3)
        self.eat("bread")

    def clearing(self):
        """Walks up to a patch of grass with room above it."""
        bot = self.bot
        for ground in bot.find(GRASSES):
            if (all(bot.is_open(shifted(ground, y=y)) for y in (1, 2, 3))
                    and any(bot.block(cell) in GRASSES and bot.is_open(shifted(cell, y=1))
                            and bot.walk_to(shifted(cell, 0.5, 1, 0.5), 0)
                            for cell in (shifted(ground, x=1), shifted(ground, z=1)))
                    and math.dist(bot.position(), shifted(ground, 0.5, 1, 0.5)) > 0.9):
                bot.clear(shifted(ground, y=1))
                return ground
        self.fail("there is no grass about")

    def set_down(self, block):
        ground = self.clearing()
        self.bot.use(block, ground)
        self.assertEqual(self.bot.block(shifted(ground, y=1)), block)
        return shifted(ground, y=1)

    def go_to(self, cell):
        self.assertTrue(self.bot.walk_to(shifted(cell, 0.5, 0, 0.5), 1.5), f"no way to {cell}")

    def craft(self, *orders):
        for order in orders:
            self.bot.do("craft " + order)

    def make_tools(self):
        bot = self.bot
        bot.gather({"log"}, "log", 7)
        self.craft("planks 5", "stick 2", "workbench")
        bench = self.set_down("workbench")
        self.craft("wooden_pickaxe", "hoe")
        bot.do("select wooden_pickaxe")
        bot.gather({"stone"}, "stone", 3)
        self.go_to(bench)
        self.craft("stone_pickaxe")
        bot.do("select stone_pickaxe")
        bot.gather({"stone"}, "stone", 14)
        self.go_to(bench)
        self.craft("stone_sword", "furnace")
        self.furnace = self.set_down("furnace")
        self.assertEqual([goal["reached"] for goal in bot.do("goals")["goals"][:4]],
                         [True, True, True, False])

    def sow(self):
        bot = self.bot
        bot.gather(TALL_GRASSES, "wheat_seeds", FIELD + 2)
        self.go_to(self.furnace)
        field = []
        for _ in range(FIELD):
            ground = self.clearing()
            bot.use("hoe", ground)
            bot.use("wheat_seeds", ground)
            field.append(shifted(ground, y=1))
            self.assertEqual((bot.block(ground), bot.block(field[-1])), ("soil", "wheat_crop"))
        return field

    def harvest(self, field):
        for crop in field:
            self.go_to(crop)
            self.assertEqual(int(self.bot.do("get %d %d %d" % crop)["state"]["stage"]), 4)
            self.bot.clear(crop)
        self.assertGreaterEqual(self.bot.has("grain"), 2 * FIELD)

    def pursue(self, creature, deed):
        """Does it whenever the creature is in reach, until that says True or the creature dies."""
        for _ in range(300):
            now = [other for other in self.bot.creatures() if other["id"] == creature["id"]]
            if not now or (self.bot.aim_at(now[0]) and deed()):
                return
        self.fail(f"could not catch {creature}")

    def breed(self):
        bot = self.bot
        bot.gather({"tall_grass"}, "tall_grass", 2)
        bot.gather({"leaves"}, "leaves", 6)
        self.craft("berries 2")
        pair = next(pair for pair in itertools.combinations(bot.creatures(), 2)
                    if pair[0]["kind"] == pair[1]["kind"] in FODDER)
        kind = pair[0]["kind"]
        bot.do("select " + FODDER[kind])
        for parent in pair:
            self.assertFalse(parent["young"])
            left = bot.has(FODDER[kind]) - 1

            def feed():
                bot.attempt("place")
                bot.wait(10)
                return bot.has(FODDER[kind]) == left

            self.pursue(parent, feed)
        bot.wait(600)
        self.assertEqual([other["kind"] for other in bot.creatures() if other["young"]], [kind])

    def strike(self):
        self.bot.attempt("attack")
        self.bot.wait(15)

    def pick_up(self):
        self.bot.wait(60)
        for drop in self.bot.do("drops")["drops"]:
            if self.bot.distance_to(drop) < 6:
                self.bot.walk_to(drop["position"], 0.9)
                self.bot.wait(30)

    def hunt(self):
        bot = self.bot
        prey = next(other for other in bot.creatures()
                    if other["kind"] in MEATS and not other["young"])
        bot.do("select stone_sword")
        self.pursue(prey, self.strike)
        self.pick_up()
        return MEATS[prey["kind"]]

    def cook(self, raw, dish, count):
        bot = self.bot
        self.go_to(self.furnace)
        bot.look_at(centre(self.furnace))
        bot.do(f"store {raw} {count}")
        bot.do("store planks 1")
        bot.wait(600)
        bot.do("take " + dish)
        self.assertEqual(bot.has(dish), 1)

    def eat(self, dish):
        bot = self.bot
        before = bot.status["food"]
        bot.do("select " + dish)
        bot.do("look 0 1 0")
        bot.do("place")
        bot.wait(1)
        self.assertEqual(bot.has(dish), 0)
        self.assertGreater(bot.status["food"], before)

    def survive_the_night(self, supper):
        """Stands in the open by the furnace, with no light but its glow, and fights what comes."""
        bot = self.bot
        hostile = {kind["name"] for kind in bot.do("creatures")["creatures"]
                   if kind["temper"] == "hostile"}
        self.assertTrue(9 < bot.do("time")["hour"] < 17)
        while bot.do("time")["hour"] < 18:
            bot.wait(600)
        self.eat(supper)
        bot.do("select stone_sword")
        fought = []
        while not 7 < bot.do("time")["hour"] < 18:
            hunters = [other for other in bot.creatures(13) if other["kind"] in hostile
                       and abs(other["position"][1] - bot.position()[1]) < 3]
            if hunters:
                self.pursue(hunters[0], self.strike)
                fought.append(bare(hunters[0]["kind"]))
            bot.wait(30)
        self.assertIn("gloamer", fought)
        # A death would have emptied the backpack.
        self.assertEqual(bot.has("hoe"), 1)


if __name__ == "__main__":
    unittest.main()
