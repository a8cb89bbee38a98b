"""The example mods and the mod API on a real server, with two players and across a restart."""

import unittest

from game import ROOT
from modding import FACES, ModCase, check, command_of, steps_of, write_mod
from server_test import ServerCase


def example(name):
    return "--mod", str(ROOT / "examples/mods" / name)


class Served(ServerCase):
    def play(self, process, script):
        for step in steps_of(script):
            check(self, step, self.ask(process, command_of(step)))

    def until(self, process, step):
        """For what a client will have been told before long."""
        def holds():
            try:
                self.play(process, step)
            except AssertionError:
                self.ok(process, "wait 2")
                return False
            return True
        self.wait_until(holds, step)

    def open(self, mod):
        """Ann stands at x = 0 and Bob, whose link is slow, at x = 4."""
        is_new = not (self.folder / "w.sixfold").exists()
        self.server = self.serve("--open", *mod)
        if is_new:
            self.play(self.server, "fill -12 19 -12 12 19 12 dirt")
        self.ann = self.join(self.server.address, "ann")
        self.bob = self.join(self.server.address, "bob", "--lag", "60")
        for name, x in (("ann", 0.5), ("bob", 4.5)):
            self.play(self.server, f"as {name} tp {x} 20 0.5; as {name} fly off")
        self.play(self.ann, "look 1 -1 0")
        self.play(self.bob, "look -1 -1 0")

    def close(self):
        for client in (self.ann, self.bob):
            client.communicate(timeout=60)
        self.stop(self.server)
        self.assertNotIn("switched off", self.server.log.read_text())

    def test_carrots(self):
        mod = example("carrots")
        self.open(mod)
        self.play(self.server, """time noon; set 2 19 0 stone; as ann mode survival
        as ann give tall_grass 3; as bob mode survival""")
        self.play(self.ann, """craft carrots:plant; select carrots:plant; place !! need dirt
        inventory =>items {"carrots:plant": 1}""")
        self.play(self.server, "set 2 19 0 dirt")
        self.play(self.ann, "place; inventory =>items {}")
        self.until(self.bob, 'get 2 20 0 =>state {"stage": "0"}')
        self.close()
        # Nobody waits three minutes for a test: all but the end of the last stage passes at once.
        planted = self.replies("wait 7200\nget 2 20 0", *mod)
        self.assertEqual(planted[1]["state"], {"stage": "2"})
        left = write_mod(self.folder, "clock", 'act "left" (s.get_timer)')
        seconds = self.replies("left 2 20 0", *mod, *left)[0]["result"]
        self.replies(f"wait {max(round(seconds * 60) - 60, 0)}", *mod)
        self.open(mod)
        for client in (self.ann, self.bob):
            self.until(client, 'get 2 20 0 =>state {"stage": "3"}')
        self.play(self.bob, "look -1 -0.7 0; hold dig; wait 30; release")
        self.until(self.ann, "get 2 20 0 =>block base:air")
        items = self.ok(self.bob, "inventory")["items"]
        self.assertEqual(items["carrots:plant"], 1)
        self.assertIn(items["carrots:carrot"], (2, 3, 4))
        self.close()

    def buttons(self, client):
        self.play(client, "place")
        self.wait_until(lambda: self.ok(client, "screen")["form"], "the form is shown")
        elements = self.ok(client, "screen")["form"]["elements"]
        return [element["label"] for element in elements if element["kind"] == "button"]

    def test_teleporter(self):
        mod = example("teleporter")
        self.open(mod)
        self.play(self.server, """set 2 19 0 teleporter:pad; fill -21 -2 -2 -21 2 2 dirt
        set -21 0 0 teleporter:pad; as bob tp -21 0.5 0.5""")
        self.play(self.bob, "look 1 0 0")
        self.assertEqual((self.buttons(self.ann), self.buttons(self.bob)), (["Save"], ["Save"]))
        self.play(self.ann, "answer save name Верх")
        self.play(self.bob, "answer save name Верх")
        self.assertEqual(self.buttons(self.bob), ["Верх", "Save"])
        self.play(self.bob, "answer save name Side")
        self.close()
        self.open(mod)
        self.assertEqual((self.buttons(self.ann), self.buttons(self.bob)), (["Side", "Save"],) * 2)
        self.play(self.ann, "answer 1; wait 10")
        self.until(self.ann, "status =>position [-21, 0.5, 0.5]")
        self.play(self.ann, "status =>up [-1, 0, 0]; look 1 0 0; dig")
        self.play(self.bob, "answer 1; status =>position [4.5, 20, 0.5]")
        self.assertEqual(self.buttons(self.bob), ["Save"])
        self.close()

    def test_claims(self):
        mod = example("claims")
        self.open(mod)
        self.play(self.ann, "select claims:marker; place =>cell [2, 20, 0]")
        self.play(self.server, "as bob mode survival; as bob give planks 2; set 6 19 0 chest")
        refused = """look 0 -1 1; select planks; dig !! claimed; place !! claimed
        look 1 -1 0; take !! claimed; store planks !! claimed; place !! claimed"""
        self.play(self.bob, refused + "; look 0 -1 1; hold dig place; wait 70; release")
        for step in ("get 4 19 2 =>block base:dirt", "get 4 20 2 =>block base:air",
                     'inventory =>items {"base:planks": 2}'):
            self.play(self.server, "as bob " + step if "inventory" in step else step)
            self.until(self.bob, step)
        self.play(self.ann, "trust carl !! no such player; trust bob")
        self.close()
        self.open(mod)
        self.play(self.bob, "look 0 -1 1; place; look -1 -0.6 0; dig !! claimed")
        self.until(self.ann, "get 4 20 2 =>block base:planks")
        self.play(self.ann, "distrust bob")
        self.play(self.bob, "look 0 -1 1; dig !! claimed")
        self.play(self.ann, "dig =>block claims:marker")
        self.play(self.bob, "dig =>block base:planks")
        self.close()

    def test_far_chunks_with_nobody_online_and_the_roles_of_commands(self):
        mod = write_mod(self.folder, "m", """
        act "look_far" (function(x)
          local names = s.get_box(x, -20, x, x + 40, 60, x + 40)
          local changes = 0
          for i = 2, #names do changes = changes + (names[i] ~= names[i - 1] and i or 0) end
          return { changes, (s.get(x, 200, x)), select(2, s.light(x, 199, x)) }
        end)
        act "mark" (function(x) s.set(x, 200, x, "gold_ore") s.player():set("x", x) end)
        for _, role in ipairs { "player", "builder", "admin" } do
          s.command { name = "for_" .. role, summary = role, role = role, run = function() end }
        end""")
        self.new("--kind", "flat")
        expected = self.replies("mark 90000\nlook_far 90000", *mod)[1]
        self.assertEqual(expected["result"][1:], ["base:gold_ore", 14, 0])
        server = self.serve("--open", *mod)
        self.assertEqual(self.ok(server, "look_far 90000"), expected)
        self.play(server, "mark 5; get 5 200 5 =>block base:gold_ore; undo =>changed 1")
        ann = self.join(server.address, "ann")
        self.play(ann, "for_player; for_builder !! builder; for_admin !! admin")
        self.play(server, "role ann builder")
        self.play(ann, "for_builder; for_admin !! admin")
        self.play(server, "role ann visitor")
        self.play(ann, "seen; for_player !! player")
        self.stop(server)


class OnEachFace(ModCase):
    def test_carrots_grow_in_the_light_and_teleporters_stand_players_upright(self):
        self.mods = example("carrots") + example("teleporter")
        self.play(self.FLOOR + """time noon; select carrots:plant; look <1 -1 0>; place
        fill {-4 0 -1} {-2 1 1} stone; set {-3 0 0} carrots:plant; wait 3600
        get {2 0 0} =>state {"stage": "1"}; get {-3 0 0} =>state {"stage": "0"}
        set {0 -1 2} teleporter:pad; look <0 -1 1>; place; answer save name Old
        set {0 -1 -2} teleporter:pad; look <0 -1 -1>; place; answer 1; wait 20
        look <0 -1 0>; dig =>block teleporter:pad; set {0 -1 -2} dirt""", FACES)


if __name__ == "__main__":
    unittest.main()
