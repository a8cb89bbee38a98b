"""Each vault is solved on foot in survival, the Warden is beaten, and every world ends."""

import math
import re
import unittest

from adventurer import FAR, NEAR, THIRD, AdventureCase, dot, step, words
from game import ROOT


def above(x, u):
    """A cell on a vault's floors, which are laid flat."""
    return (x, 1, u + 1) if u <= 0 else (x, 1 - u, 1)


class Vaults(AdventureCase):
    def enter(self, vault, planet, reach, kind="planet", door=0, seed="1"):
        self.begin("--size", "256", seed=seed)
        self.do("peaceful on")
        self.arrive(vault, self.body_of(planet, kind), (door, 1, -reach - 2))
        self.walk((door, 1, 1 - reach))

    def claim(self, reliquary, prize):
        self.assertEqual(self.has(prize), 0)
        for _ in range(2):
            self.use(reliquary)
            self.do("answer")
            self.assertEqual(self.has(prize), 1)

    def is_open(self, reliquary):
        return self.block(reliquary)["state"]["unsealed"] == "true"

    def test_the_turning_vault_has_its_stair_round_the_edge(self):
        self.enter("turning_vault", "temperate", 10)
        self.do("give jetpack; give fuel 4; give planks; give lunite_pickaxe")
        self.face((-2, 0, -6))
        self.do("select planks")
        self.refuse("place", "Nothing can be built")
        self.do("select lunite_pickaxe")
        self.refuse("dig", "")
        self.assertEqual(self.block((-2, 0, -6))["block"], "base:vault_stone")
        self.walk((0, -8, 1), FAR)
        self.walk((4, -8, 1), FAR)
        self.walk((4, 0, 4), FAR, "forward jump")
        self.walk((4, 4, -6))
        self.claim((4, 4, -8), "lodestone")
        self.assertEqual(self.waypoints()["Leaping Vault"], "moon")
        self.do(f"join ann; as ann tp {words(self.point((4, 3.5, -7)))}")
        self.do(f"as ann look {words(self.turned((0, -1, -1)))}; as ann place")
        self.assertEqual(self.has("lodestone", "as ann "), 1)

    def waypoints(self):
        return {point["name"]: point["body"] for point in self.do("waypoints")["waypoints"]}

    def test_a_shard_marks_the_vault_and_is_used_up(self):
        self.begin("--size", "64")
        self.do("give carved_shard 2; select carved_shard; look 0 1 0; place")
        self.assertEqual(self.waypoints(), {"Turning Vault": "home"})
        self.assertEqual(self.has("carved_shard"), 1)

    def test_a_jetpack_stops_at_the_door_and_works_again_outside(self):
        self.enter("turning_vault", "temperate", 10)
        self.do("give jetpack; give fuel 4")
        self.walk((0, 1, -12))
        self.do(f"fly on; look {words(self.turned(FAR))}; hold forward; wait 40; release")
        self.assertFalse(self.do("status")["flying"])
        self.walk((0, 1, -12))
        self.do("fly on; wait 20")
        self.assertTrue(self.do("status")["flying"])

    def jump(self, start, brink, landing, up):
        self.walk(start, up)
        way = step(brink, start, -1)
        self.do(f"look {words(self.turned(step(landing, start, -1)))}; hold forward sprint")
        while dot(step(self.where()[0], brink, -1), way) < 0.4 * math.hypot(*way):
            self.do("wait 1")
        self.do("hold jump; wait 3; release jump")
        self.walk(landing, up, "forward sprint", 0.7)
        while not self.do("wait 5; status")["on_ground"]:
            pass

    def test_the_leaping_vault_takes_four_leaps(self):
        self.enter("leaping_vault", "airless", 23, "moon")
        self.do(f"look {words(self.turned(FAR))}; hold forward; wait 60; release; wait 120")
        self.assertLess(math.dist(self.where()[0], (0, 0.5, -22)), 0.1)
        self.jump((-1, 1, -22), (-1, 1, -20), (-2, 1, -11), NEAR)
        self.jump((-2, 1, -12), (-2, 1, -10), (-2, 1, -1), NEAR)
        self.walk((2, 1, -1))
        self.jump((2, 0, 1), (2, -2, 1), (2, -11, 1), FAR)
        self.jump((2, -10, 1), (2, -12, 1), (2, -21, 1), FAR)
        self.claim((0, -21, 1), "drive")

    def test_the_sun_vault_leads_light_over_the_edge(self):
        self.enter("sun_vault", "desert", 11)
        self.assertEqual(self.block((-4, 1, 5))["block"], "base:sunbeam")
        for x, u, turns, stand in ((-4, -4, 1, (-2, -5)), (3, -4, 3, (2, -2)), (3, 0, 3, (1, -1)),
                                   (3, 3, 2, (1, 2)), (-2, 3, 2, (0, 5)), (-2, 7, 2, (0, 6))):
            self.assertFalse(self.is_open((0, -9, 1)))
            self.walk(above(*stand), NEAR if stand[1] < 0 else FAR)
            for _ in range(turns):
                self.use(above(x, u))
            if u == 0:
                self.reopen()
        self.walk((0, -7, 1), FAR)
        self.claim((0, -9, 1), "solar_cell")

    def test_the_frost_vault_slides_a_stone_round_the_edge(self):
        self.enter("frost_vault", "ice", 11)
        self.walk(above(0, -7))
        self.use(above(0, -5))
        self.do("wait 120")
        self.assertEqual(self.block(above(0, 6))["block"], "base:sliding_stone")
        self.use((-2, 1, -9))
        self.do("answer reset")
        self.assertEqual(self.block(above(0, 6))["block"], "base:air")
        for stone, way in (((0, -5), [(-1, -5)]), ((2, -5), [(2, -7)]),
                           ((2, 3), [(4, -7), (4, -1), (4, 3)]), ((-4, 3), [(-3, 3), (-4, 4)]),
                           ((-4, -2), [(-5, 2), (-5, -2)]), ((-2, -2), [(-2, -3)]),
                           ((-2, 4), [(-3, -1), (-3, 4)])):
            self.assertFalse(self.is_open((0, -9, 1)))
            for x, u in way:
                self.walk(above(x, u), NEAR if u < 0 else FAR)
            self.use(above(*stone))
            self.do("wait 90")
        self.walk(above(-3, 8), FAR)
        self.claim((0, -9, 1), "frost_boots")

    def test_the_tide_vault_leads_water_round_the_edge(self):
        self.enter("tide_vault", "ocean", 11)
        for y, z in ((4, -5), (4, 0), (2, 0), (0, 2), (-1, 2)):
            self.do("wait 300")
            self.assertFalse(self.is_open((0, -9, 1)))
            self.walk((1, 1, min(z, -1)) if y > z else (1, min(y, -1), 1), NEAR if y > z else FAR)
            self.use((3, y, z))
        self.walk((0, -7, 1), FAR)
        self.do("wait 300")
        self.claim((0, -9, 1), "rebreather")

    def shoot(self, degrees):
        angle = math.radians(degrees)
        self.do(f"look {words(self.turned((0, math.sin(angle), math.cos(angle))))}")
        self.do("hold place; wait 40; release; wait 200")

    def test_the_ember_vault_takes_an_arrow_round_the_edge(self):
        self.enter("ember_vault", "volcanic", 12)
        self.use((-2, 1, -10))
        self.do("answer offer; select slack_bow")
        self.walk((0, 1, -4), near=0.1)
        self.shoot(0)
        self.assertIn("did not get round", self.lines())
        self.assertFalse(self.is_open((0, -10, 1)))
        self.shoot(35)
        self.assertIn("has opened", self.lines())
        self.walk((0, -8, 1), FAR)
        self.do("give stick; select stick")
        self.claim((0, -10, 1), "ember_shield")

    def test_the_spore_vault_needs_three_floors_at_once(self):
        self.enter("spore_vault", "fungal", 11, door=-3, seed="2")
        sigils = (((-6, 1, -6), NEAR), ((-6, -6, 1), FAR), ((1, -6, -6), THIRD))
        for sigil in sigils:
            self.walk(*sigil)
            self.do("wait 300")
        self.assertFalse(self.is_open((1, 1, 1)))
        self.walk(*sigils[0], "forward sprint")
        self.reopen()
        self.walk(*sigils[1], "forward sprint")
        self.walk((-1, -1, 1), FAR)
        self.claim((1, 1, 1), "amulet")


class Hazards(AdventureCase):
    def stand_on(self, planet, *options, kind="planet"):
        self.begin("--size", "128", *options, seed="2")
        self.do(f"give suit; give drive; travel {self.body_of(planet, kind)}")
        while self.do("wait 120; status")["travelling"]:
            pass

    def health(self):
        return self.do("status")["health"]

    def over(self, height):
        status = self.do("status")
        return " ".join(str(math.floor(n)) for n in step(status["position"], status["up"], height))

    def wait_for(self, text, ticks=30):
        for _ in range(20000 // ticks):
            if text in self.lines():
                return
            self.do(f"wait {ticks}")
        self.fail(f"nothing said '{text}'")

    def test_the_cold_is_kept_off_by_a_torch(self):
        self.stand_on("ice")
        self.do("time 19.6; wait 120")
        self.assertIn("will freeze", self.lines())
        self.do("time 22; wait 120")
        self.assertIn("freezing", self.lines())
        self.do("give torch; select torch; wait 200")
        self.assertNotIn("freezing", self.lines())

    def test_spores_harm_only_on_mycelium(self):
        self.stand_on("fungal")
        self.do(f"set {self.over(-0.5)} mycelium; time 8")
        self.wait_for("about to shed", 300)
        self.wait_for("choking")
        self.assertLess(self.do("wait 700; status")["health"], 20)
        self.do(f"set {self.over(-0.5)} stone; wait 200")
        self.assertNotIn("choking", self.lines())

    def test_vents_open_only_in_natural_ground(self):
        self.stand_on("volcanic")
        self.do("time 8")
        self.wait_for("trembles", 300)
        self.wait_for("Vents")
        self.assertEqual(self.do("wait 130; status")["health"], 15)
        self.do("wait 60")
        self.do(f"set {self.over(-0.5)} bricks; mend; wait 700")
        self.assertEqual(self.health(), 20)

    def test_the_undertow_pulls_a_swimmer_down(self):
        self.stand_on("ocean")
        self.do(f"fill {self.over(-8.5)} {self.over(-0.5)} water; time 8; hold jump; wait 120")
        self.wait_for("tide is turning", 300)
        afloat = self.do("status")
        self.wait_for("drags", 5)
        sunk = step(self.do("wait 20; status")["position"], afloat["position"], -1)
        self.assertLess(dot(sunk, afloat["up"]), -1)

    def test_noon_is_announced_burns_and_is_kept_off_by_shade(self):
        self.stand_on("desert")
        self.do("time 10.1; wait 120")
        self.assertIn("Noon is near", self.lines())
        self.assertEqual(self.do("time 12; wait 1000; status")["health"], 17)
        self.do(f"set {self.over(3.5)} planks; mend; wait 600")
        self.assertEqual(self.health(), 20)

    def test_a_meteor_strikes_whoever_stays_where_it_was_announced(self):
        self.stand_on("airless", kind="moon")
        self.wait_for("is coming", 300)
        self.wait_for("Meteors!")
        self.assertEqual(self.health(), 20)
        self.assertEqual(self.do("wait 130; status")["health"], 15)

    def test_a_peaceful_world_has_no_hazards(self):
        self.stand_on("desert")
        self.assertEqual(self.do("peaceful on; time 12; wait 300; screen")["lines"], [])

    def test_generator_1_has_no_hazards(self):
        self.stand_on("desert", "--generator", "1")
        self.assertEqual(self.do("time 12; wait 1000; status")["health"], 20)


class Ending(AdventureCase):
    def watch(self, first):
        captions = [self.do("wait 70; screen")["caption"]]
        self.assertIn(first, captions[0])
        while captions[-1] is not None:
            captions.append(self.do("wait 360; screen")["caption"])
        self.assertEqual(captions[-2], "The End")
        self.reopen()
        self.assertIsNone(self.do("wait 200; screen")["caption"])

    def test_a_world_of_generator_1_forges_its_heart_and_ends(self):
        self.begin("--kind", "planet", "--size", "64", "--generator", "1")
        self.do("fill 0 4 0 0 5 0 air; tp 0.5 4 0.5; give beacon; give diamond 24")
        self.do("give obsidian 32; give crystal 32; craft core_heart")
        self.watch("The heart is warm")

    def test_the_flat_world_ends_with_its_beacon(self):
        self.begin("--kind", "flat")
        self.do("give beacon")
        self.watch("The beacon is warm")

    def tread_on_sigils(self):
        for up in (NEAR, FAR, THIRD, (0, -1, 0), (0, 0, -1), (-1, 0, 0)):
            if dot(self.where()[1], up) < -0.9:
                self.walk((0, 0, 7), FAR, "forward sprint")
            self.do("mend")
            self.walk([7 * n for n in up], up, "forward sprint", 0.8)
            self.do("wait 12")

    def find_inscription(self):
        stone = next((x, 7.5, z) for x in (-4.5, 4.5) for z in (-4.5, 4.5)
                     if self.block((x, 7.5, z))["block"] == "base:inscription")
        self.do(f"tp {stone[0] / 1.5} 7 {stone[2] / 1.5}")
        return stone

    def test_the_warden_stays_for_a_friend_and_sleeps_once_all_have_left(self):
        self.begin("--size", "64")
        for prize in ("solar_cell", "frost_boots", "rebreather", "ember_shield"):
            self.use(self.find_inscription())
            self.refuse("answer wake", "has no")
            self.do(f"answer; give {prize}")
        self.use(self.find_inscription())
        self.do("answer wake; peaceful on; join ann; as ann tp 0 -7 0; visit start; wait 400")
        self.assertIsNone(self.do("screen")["bar"])
        self.assertEqual(self.do("as ann screen")["bar"], {"label": "The Warden", "share": 1})
        self.do("leave ann; wait 400")
        self.use(self.find_inscription())
        self.assertNotIn("base:warden", [one["kind"] for one in self.do("entities")["entities"]])
        self.assertEqual(self.block((3.5, -6.5, 3.5))["state"]["hot"], "false")
        self.do("answer wake")

    def test_the_warden_is_beaten_on_six_floors(self):
        self.begin("--kind", "planet", "--size", "128")
        self.refuse("craft core_heart", "no recipe")
        self.do("give lunite_sword; select lunite_sword")
        for piece in ("helmet", "cuirass", "greaves", "boots"):
            self.do(f"give lunite_{piece}; equip lunite_{piece}")
        stone = self.find_inscription()
        self.use(stone)
        self.refuse("answer wake", "has no")
        self.do("answer; give beacon")
        self.use(stone)
        self.do("answer wake; wait 400")
        self.assertIn("about to erupt", self.lines())
        self.assertEqual(self.block((3.5, 6.5, 3.5))["state"]["hot"], "true")
        self.do("wait 190; tp 3.5 7 3.5; mend")
        self.assertLessEqual(self.do("wait 20; status")["health"], 14)
        self.reopen()
        shields = 0
        for _ in range(400):
            bar = self.do("mend; wait 13; screen")["bar"]
            if bar is None:
                break
            if "shielded" in bar["label"]:
                shields += 1
                self.tread_on_sigils()
            for found in self.do("entities")["entities"]:
                if found["kind"] == "base:warden":
                    self.face(step(found["position"], found["up"], 1.3))
                    self.ask(self.game, "attack")
        self.assertEqual((shields, self.has("core_heart")), (2, 1))
        self.watch("The heart is warm")


class Words(unittest.TestCase):
    def test_every_text_is_translated(self):
        texts = {text for path in (ROOT / "assets/packs/base/adventure").rglob("*.lua")
                 for text in re.findall(r'"([A-Z][a-z]* [^"]*)"', path.read_text("utf-8"))}
        self.assertGreater(len(texts), 70)
        for catalogue in (ROOT / "po").glob("*.po"):
            known = re.findall(r'^msgid "(.*)"', catalogue.read_text("utf-8"), re.MULTILINE)
            self.assertEqual(texts - set(known), set(), catalogue.name)


if __name__ == "__main__":
    unittest.main()
