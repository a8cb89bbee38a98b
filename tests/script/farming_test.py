"""The base pack's soil, crops, buckets, gates and fishing."""

import json
import unittest

from game import ROOT
from modding import FACES, ModCase, in_frame

MINUTE = 3600
# The player looks at the cell {2 -1 0}, which has a pond 2 blocks beyond it.
FIELD = """fill {-6 -2 -6} {6 -2 6} stone; fill {-6 -1 -6} {6 -1 6} grass
fill {-6 0 -6} {6 3 6} air; set {4 -1 0} water; fly off; tp (0.5 0 0.5); wait 2; look <2 -1.62 0>
"""
POND = "look <4 -1.7 0>\n"
SEEDS = {"wheat": "wheat_seeds", "beet": "beet_seeds", "potato": "potato",
         "tomato": "tomato_seeds", "flax": "flax_seeds", "pumpkin": "pumpkin_seeds"}
PROBES = """
act "stage" (function(x, y, z) return s.properties(x, y, z).stage end)
act "wet" (function(x, y, z) return tostring(s.properties(x, y, z).wet) end)
act "timed" (function(x, y, z) return tostring(s.get_timer(x, y, z) ~= nil) end)
act "penned" (function(x, y, z) return #s.creatures_near(x, y, z, 2.2) end)
act "has" (function(item) return s.player():inventory():count(item) end)
"""


class FarmCase(ModCase):
    def setUp(self):
        super().setUp()
        self.mod(PROBES)


class Crops(FarmCase):
    def test_each_is_sown_ripens_and_is_harvested_on_every_face(self):
        self.play("mode survival; peaceful on; give hoe")
        for face, (crop, seed) in zip(FACES, SEEDS.items()):
            harvest = "grain" if crop == "wheat" else crop
            self.play(FIELD + f"""give {seed}; select {seed}; place !! grows only on
            select hoe; place =>block base:soil; wet {{2 -1 0}} => true; place !! cannot be tilled
            select {seed}; place =>block base:{crop}_crop; has {seed} => 0; stage {{2 0 0}} => 0
            wait {int(1.2 * MINUTE)}; stage {{2 0 0}} => 1""", [face])
            self.play(f"wait {5 * MINUTE}; timed {{2 0 0}} => false; look <2 -1.4 0>; dig", [face])
            self.assertIn(f"base:{harvest}", self.replies("inventory", *self.mods)[0]["items"])

    def test_dry_soil_is_slower_and_darkness_stops_growth_until_there_is_light(self):
        self.play(FIELD + f"""set {{2 -1 0}} soil; set {{-2 -1 0}} soil; set {{2 0 0}} wheat_crop
        set {{-2 0 0}} wheat_crop; fill {{1 0 2}} {{4 1 4}} stone; fill {{2 0 3}} {{3 0 3}} air
        set {{2 -1 3}} soil; set {{2 0 3}} wheat_crop; wet {{-2 -1 0}} => false
        wait {int(1.2 * MINUTE)}; stage {{2 0 0}} => 1; stage {{-2 0 0}} => 0; wait {10 * MINUTE}
        stage {{-2 0 0}} => 4; stage {{2 0 3}} => 0; timed {{2 0 3}} => false
        set {{3 0 3}} torch; wait {6 * MINUTE}; stage {{2 0 3}} => 4
        set {{4 -1 0}} stone; wet {{2 -1 0}} => false""", FACES)

    def test_a_field_ripens_while_everyone_is_far_away_and_then_rests(self):
        self.new("--kind", "flat", "--terrain", "empty")
        self.play(f"""fill 0 0 0 99 0 99 soil; fill 0 1 0 99 1 99 wheat_crop; tp 5000 5 0
        wait {6 * MINUTE}""")
        self.play(f"""wait {6 * MINUTE}; timed 0 1 0 => false; timed 99 1 99 => false
        replace 0 1 0 99 1 99 wheat_crop[stage=4] air =>changed 10000""")

    def test_sowing_spares_a_crop_and_undo_takes_back_its_growth(self):
        self.play(FIELD + f"""set {{2 0 0}} poppy; select hoe; place; get {{2 0 0}} =>block base:air
        select wheat_seeds; place; wait {3 * MINUTE}; place !! in the way
        undo; get {{2 0 0}} =>block base:air; redo; wait {3 * MINUTE}; stage {{2 0 0}} => 4
        undo; undo; get {{2 -1 0}} =>block base:grass; get {{2 0 0}} =>block base:poppy""", FACES)

    def test_a_pumpkin_waits_for_a_player_to_step_off_it(self):
        self.play(FIELD + f"""set {{0 -1 0}} soil; set {{0 0 0}} pumpkin_crop[stage=4]
        wait {3 * MINUTE}; get {{0 0 0}} =>block base:pumpkin_crop; tp (-3.5 0 0.5)
        wait {3 * MINUTE}; get {{0 0 0}} =>block base:pumpkin""")

    def test_wild_plants_give_every_seed(self):
        digs = "set {2 0 0} tall_grass; dig; set {2 0 0} fern; dig\n" * 150
        self.play(FIELD + "mode survival; look <2 -1.3 0>\n" + digs)
        items = self.replies("inventory", *self.mods)[0]["items"]
        self.assertLessEqual({f"base:{seed}" for seed in SEEDS.values()}, set(items))

    def test_the_worst_large_edits_stay_within_a_callbacks_limits(self):
        self.new("--kind", "flat", "--terrain", "empty")
        for under, over in [("soil", "wheat_crop"), ("soil", "water"), ("dirt", "leaves")]:
            layers = "".join(f"fill -8 {y} -8 39 {y} 39 {over if y % 2 else under}\n"
                             for y in range(-8, 40))
            self.play(layers + f"""copy 0 0 0 31 31 31; fill 0 0 0 31 31 31 log; paste 0 0 0
            replace 0 0 0 31 31 31 {over} grass; undo; redo; fill -8 -8 -8 39 39 39 air""")


class Buckets(FarmCase):
    def test_water_and_lava_are_carried(self):
        self.play("mode survival; peaceful on; give bucket 2")
        for liquid in ("water", "lava"):
            self.play(FIELD + POND + f"""set {{4 -1 0}} {liquid}; select bucket; place
            get {{4 -1 0}} =>block base:air; has bucket => 1; select bucket; place !! no still water
            select {liquid}_bucket; place; get {{4 -1 0}} =>block base:{liquid}
            inventory =>items {{"base:bucket": 2}}""", FACES)

    def test_a_held_button_acts_once(self):
        self.play(FIELD + POND + """mode survival; give bucket; select bucket; hold place; wait 20
        has water_bucket => 1; wait 15; has water_bucket => 1""")

    def test_creative_keeps_its_buckets_and_undoes_the_flood(self):
        self.play("give bucket")
        self.play(FIELD + POND + """select bucket; place; has bucket => 1; undo
        get {4 -1 0} =>block base:water; select water_bucket; look <2 -1.62 0>; place; wait 200
        has water_bucket => 1; get {2 0 2} =>block base:water; undo; wait 200
        count {-6 0 -6} {6 0 6} =>blocks {"base:air": 169}""", FACES)

    def test_claims_and_roles_hold(self):
        self.mods += ("--mod", str(ROOT / "examples/mods/claims"))
        self.play(FIELD + """select claims:marker; look <-2 -1.62 0>; place; tp (0.5 0 4.5)
        set {2 -1 1} soil; join ann; as ann fly off; as ann tp (0.5 0 0.5); as ann mode survival""")
        for item, view in [("bucket", POND), ("lava_bucket", POND), ("hoe", "look <2 -1.62 0>"),
                           ("wheat_seeds", "look <2 -1.62 1>")]:
            self.play(f"""join ann; as ann give {item}; as ann select {item}; as ann {view}
            as ann hold place; wait 2; as ann release; as ann has {item} => 1
            role ann visitor; trust ann; as ann hold place; wait 2; as ann release
            as ann has {item} => 1; role ann player; distrust ann
            count {{1 -1 0}} {{4 0 1}} =>blocks {json.dumps({
                "base:air": 8, "base:grass": 6, "base:soil": 1, "base:water": 1})}""")
        self.play("join ann; as ann place !! claimed; trust ann; as ann place")


class Gates(FarmCase):
    def test_a_shut_gate_is_a_fence_and_an_open_one_a_way_through(self):
        self.mod("""act "past" (function(x, y, z)
          local at = s.player()
          return tostring(math.abs(at.x - x) + math.abs(at.y - y) + math.abs(at.z - z) < 3)
        end)""", "n")
        self.play(FIELD + """set {2 0 1} fence; set {2 0 -1} fence; set {6 1 0} stone; select gate
        place; look <1 0 0>; hold forward jump; wait 120; release; wait 40; past {5 0 0} => false
        tp (0.5 0 0.5); look <2 -1.1 0>; place; place; place; set {4 -1 0} stone
        look <1 0 0>; hold forward; wait 120; release; past {5 0 0} => true""", FACES)

    def test_a_pen_with_a_shut_gate_holds_animals_that_are_lured(self):
        for face in FACES:
            self.play(FIELD + """fill {2 0 -2} {6 0 2} fence; fill {3 0 -1} {5 0 1} air
            set {4 -1 0} grass; set {2 0 0} air; select gate; place; give grain; select grain
            spawn tuffet (4.5 0 0.5); tp (-2.5 0 0.5); wait 1800; penned {4 0 0} => 1
            tp (0.5 0 0.5); look <2 -1.1 0>; place; tp (-3.5 0 0.5); wait 600
            penned {4 0 0} => 0""", [face])


class Fishing(FarmCase):
    def send(self, game, line, face):
        reply = self.ask(game, in_frame(line, face))
        self.assertTrue(reply["ok"], f"{line}: {reply}")
        return reply

    def await_bite(self, game, face):
        for _ in range(40):
            self.send(game, "wait 30", face)
            if any("bite" in line for line in self.send(game, "as ann screen", face)["lines"]):
                return
        self.fail("no fish bit")

    def test_only_a_bite_that_is_answered_is_a_catch_and_others_see_the_float(self):
        for face in FACES:
            self.play(FIELD + """fill {2 -1 -2} {5 -1 2} water; join ann; as ann mode survival
            as ann fly off; as ann tp (-0.5 0 0.5); as ann look <4 -1.2 0>""", [face])
            with self.start("run", "w.sixfold", *self.mods) as game:
                def carried():
                    return sum(self.send(game, "as ann inventory", face)["items"].values())

                for line in ("join ann", "as ann give fishing_rod", "as ann select fishing_rod",
                             "as ann place", "wait 60"):
                    self.send(game, line, face)
                before = carried()
                (prop,) = self.send(game, "screen", face)["props"]
                height = sum(a * b for a, b in zip(prop["position"], FACES[face][1]))
                self.assertAlmostEqual(height, 20.25, delta=0.1)
                self.await_bite(game, face)
                for line in ("wait 100", "as ann place"):
                    self.send(game, line, face)
                self.assertEqual(carried(), before)
                self.assertEqual(self.send(game, "screen", face)["props"], [])
                self.send(game, "as ann place", face)
                self.await_bite(game, face)
                self.send(game, "as ann place", face)
                self.assertEqual(carried(), before + 1)

    def test_a_held_button_casts_once_and_every_press_counts(self):
        self.play(FIELD + """fill {2 -1 -2} {5 -1 2} water; look <4 -1.2 0>; select fishing_rod
        hold place; wait 50; release; place; screen =>props []
        place; wait 15; place; screen =>props []""")

    def test_a_cast_ends_on_land_and_when_the_rod_is_put_away(self):
        self.play(FIELD + """select fishing_rod; place; wait 60; screen =>props []
        screen =>lines ["Cast into water."]; fill {2 -1 -2} {5 -1 2} water; look <4 -1.2 0>
        place; wait 60; select hoe; wait 6; screen =>props []""")


if __name__ == "__main__":
    unittest.main()
