"""sixfold-server and `sixfold run --join`, as real programs that talk over loopback."""

import json
import os
import re
import socket
import stat
import subprocess
import time
import unittest
from contextlib import closing
from pathlib import Path

from game import PROGRAM, ROOT, GameCase

SERVER = PROGRAM + "-server"
SMALL = ("--kind", "planet", "--size", "64", "--terrain", "empty", "--seed", "test")
ANY_PORT = ("--listen", "127.0.0.1:0")
CANDY = str(ROOT / "examples/mods/candy")


class ServerCase(GameCase):
    def setUp(self):
        super().setUp()
        self.env["XDG_CACHE_HOME"] = str(self.folder / "cache")
        self.env.pop("SIXFOLD_PASSWORD", None)
        self.kept = self.folder / "w.sixfold.server"

    def serve(self, *flags, world="w.sixfold", listen=ANY_PORT):
        """The process, with its first line as `first` and its log's file as `log`."""
        log = self.folder / f"{world}.log"
        with log.open("w") as file:
            server = self.start(world, *SMALL, *listen, *flags, program=SERVER, stderr=file)
        line = server.stdout.readline()
        self.assertTrue(line, log.read_text())
        server.first, server.log = json.loads(line), log
        server.address = server.first["listening"]
        return server

    def stop(self, server):
        self.ok(server, "stop")
        self.assertEqual(server.wait(60), 0, server.log.read_text())

    def refusal_to_serve(self, *arguments, status=1):
        done = subprocess.run([SERVER, *arguments], input="stop\n", capture_output=True, text=True,
                              cwd=self.folder, env=self.env, timeout=60)
        self.assertEqual((done.returncode, done.stdout), (status, ""), done.stderr)
        return done.stderr

    def ok(self, process, line):
        reply = self.ask(process, line)
        self.assertTrue(reply["ok"], f"{line}: {reply}")
        return reply

    def refused(self, process, line):
        reply = self.ask(process, line)
        self.assertFalse(reply["ok"], line)
        return reply["error"]

    def client(self, address, name, *flags, home=None):
        """Each home has its own key; by default there is one for each name."""
        env = dict(self.env, XDG_DATA_HOME=str(self.folder / "homes" / (home or name)))
        process = subprocess.Popen(
            [PROGRAM, "run", "--join", address, "--name", name, "--keep-going", *flags], text=True,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=env,
            cwd=self.folder)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def join(self, *arguments, **options):
        client = self.client(*arguments, **options)
        self.ok(client, "status")
        return client

    def leave(self, client):
        _, said = client.communicate(timeout=60)
        self.assertEqual(client.returncode, 0, said)

    def ending(self, client):
        """Why it was refused or cut off, while its input stays open."""
        self.assertEqual(client.wait(60), 1)
        said = client.stderr.read()
        self.assertNotIn("Sanitizer", said)
        return said

    def visit(self, *arguments, **options):
        self.leave(self.join(*arguments, **options))

    def turned_away(self, *arguments, **options):
        return self.ending(self.client(*arguments, **options))

    def players(self, server):
        return {player["name"]: player for player in self.ok(server, "players")["players"]}


class Starting(ServerCase):
    def test_mistakes_say_what_to_do(self):
        for flags, advice in [
                ((), "name a WORLD"), (("w", "x"), "unexpected"), (("w", "--lsten"), "unknown"),
                (("w", "--open", "--password", "x"), "leave one out"),
                (("w", "--password", ""), "--open"), (("w", "--max-players", "0"), "from 1 to"),
                (("w", "--listen", "127.0.0.1:99999"), "write it like"),
                (("w", "\u2014open"), "two hyphens")]:
            self.assertIn(advice, self.refusal_to_serve(*ANY_PORT, *flags, status=2))
        for flags, advice in [
                (("--join", "127.0.0.1:1"), "--name"), (("w", "--name", "ann"), "--join"),
                (("--join", "127.0.0.1:x", "--name", "ann"), "write it like"),
                (("--join", "sixfold-" + "a" * 70, "--name", "ann"), "copy all of it"),
                (("--join", "127.0.0.1:1", "--name", "ann", "--loss", "101"), "0 to 100")]:
            self.assertIn(advice, self.sixfold("run", *flags, status=2).stderr)
        self.assertIn("run --join", self.sixfold("join", "127.0.0.1:1", status=1).stderr)
        server = self.serve("--open")
        self.assertRegex(self.refusal_to_serve("b.sixfold", *SMALL, "--listen", server.address),
                         r"port \d+ is in use.*--listen")
        self.assertIn("stop that one", self.refusal_to_serve("w.sixfold", *ANY_PORT))

    def test_a_silent_address_is_given_up(self):
        with closing(socket.socket(type=socket.SOCK_DGRAM)) as silent:
            silent.bind(("127.0.0.1", 0))
            said = self.turned_away("127.0.0.1:%d" % silent.getsockname()[1], "ann")
        self.assertRegex(said, "nobody answers at 127.0.0.1.*check the address")

    def test_a_password_is_made_kept_and_shown_unless_one_is_given(self):
        server = self.serve()
        first = server.first
        self.assertRegex(first["listening"], r"^127\.0\.0\.1:[1-9]\d*$")
        for name in ("key", "password", "settings.ini"):
            self.assertEqual(stat.S_IMODE((self.kept / name).stat().st_mode), 0o600)
        self.assertIn("SIXFOLD_PASSWORD", self.turned_away(first["invitation"], "ann"))
        self.assertIn("password is wrong", self.turned_away(server.address, "ann", "--password=x"))
        self.visit(first["invitation"], "ann", "--password", first["password"])
        self.stop(server)
        self.assertIn(first["password"], server.log.read_text())
        self.assertRegex(server.log.read_text(), r"127\.0\.0\.1.*password is wrong")
        again = self.serve()
        for field in ("key", "password"):
            self.assertEqual(again.first[field], first[field])
        self.stop(again)

        self.env["SIXFOLD_PASSWORD"] = "from the environment"
        server = self.serve()
        self.assertNotIn("password", server.first)
        self.visit(server.address, "ann")
        self.stop(server)
        self.assertNotIn("environment", server.log.read_text())
        server = self.serve("--password", "from a flag")
        self.assertIn("password is wrong", self.turned_away(server.address, "ann"))
        self.visit(server.address, "ann", "--password", "from a flag")

    def test_the_settings_file_is_read_as_typed_and_flags_win(self):
        self.kept.mkdir()
        settings = self.kept / "settings.ini"
        settings.write_text("[Server]\r\n  Max_Players : 1 # for now\r\nlisten = 127.0.0.2:0\r\n"
                            "password = \u201ca #b\u201d ; ours\r\nmode = Survival\r\n"
                            f"size = 128\r\ntitle =\r\npvp = yes\r\nmod = {CANDY}\r\n",
                            encoding="utf-16")
        server = self.serve()
        self.assertRegex(server.address, r"^127\.0\.0\.1:")
        ann = self.join(server.address, "ann", "--password", "a #b")
        self.assertEqual(self.ok(ann, "status")["mode"], "survival")
        self.assertIn(64, [body["size"] for body in self.ok(server, "bodies")["bodies"]])
        self.assertIn("candy:candy", self.ok(server, "blocks")["blocks"])
        self.assertRegex(self.turned_away(server.address, "bob", "--password", "a #b"),
                         "full.*try again")
        self.stop(server)
        server = self.serve("--open", "--max-players", "2")
        self.join(server.address, "ann")
        self.join(server.address, "bob")
        self.stop(server)
        settings.write_text("open = no\npasword = x\n")
        self.assertRegex(self.refusal_to_serve("w.sixfold", *ANY_PORT), "line 2.*no setting")

    def test_a_changed_key_is_refused_until_the_player_agrees(self):
        server = self.serve("--open")
        self.visit(server.address, "ann")
        self.stop(server)
        other = self.serve("--open", world="b.sixfold", listen=("--listen", server.address))
        self.assertIn("impostor", self.turned_away(server.first["invitation"], "bob"))
        agreement = re.search(r"--key=[\w-]+", self.turned_away(server.address, "ann")).group()
        self.assertEqual(agreement, "--key=" + other.first["key"])
        self.visit(server.address, "ann", agreement)
        self.visit(server.address, "ann")

    def test_ipv6(self):
        try:
            with closing(socket.socket(socket.AF_INET6, socket.SOCK_DGRAM)) as probe:
                probe.bind(("::1", 0))
        except OSError:
            self.skipTest("this machine has no IPv6")
        server = self.serve("--open", listen=("--listen", "[::1]:0"))
        self.assertRegex(server.address, r"^\[::1\]:\d+$")
        self.visit(server.address, "ann")
        self.visit(server.first["invitation"], "ann")

    def test_without_listen_it_takes_the_fixed_port_on_every_address(self):
        alone = ["unshare", "-rn"]
        if subprocess.run([*alone, "true"], capture_output=True).returncode != 0:
            self.skipTest("no network namespace can be had")
        done = subprocess.run([*alone, SERVER, "w.sixfold", *SMALL], input="stop\n", text=True,
                              capture_output=True, cwd=self.folder, env=self.env, check=True)
        self.assertIn(json.loads(done.stdout.splitlines()[0])["listening"],
                      ("[::]:46646", "0.0.0.0:46646"))

    def test_playing_alone_opens_no_socket(self):
        self.sixfold("new", "w.sixfold", *SMALL)
        game = self.start("run", "w.sixfold", stderr=subprocess.DEVNULL)
        for line in ("join ann", "say hello", "net", "wait 5", "save"):
            self.ok(game, line)
        files = [os.readlink(link) for link in Path(f"/proc/{game.pid}/fd").iterdir()]
        self.assertIn(str((self.folder / "w.sixfold").resolve()), files)
        self.assertEqual([file for file in files if file.startswith("socket:")], [])
        self.assertEqual(list(self.folder.rglob("*.key")), [])


class Console(ServerCase):
    def test_it_builds_and_reads_as_run_does_and_is_no_player(self):
        lines = ["fill 0 10 0 3 12 3 stone", "set 1 13 1 torch", "get 1 14 1", "get 1 9 1",
                 "box 0 10 0 3 13 3", "copy", "rotate", "paste 8 10 0", "cut", "undo",
                 "export a.schem", "export a.glb", "import a.schem -9 10 0", "load a.schem",
                 "paste 0 20 0", "undo", "redo", "sphere 0 -20 0 2 glass", "time noon", "wait 2",
                 "count -12 -30 -5 12 30 5", "hash -12 -30 -5 12 30 5", "help fill", "frob",
                 "get 1", "import none.vox 0 0 0", "export w.sixfold"]
        server = self.serve("--open")
        self.sixfold("new", "alone.sixfold", *SMALL)
        expected = self.replies("\n".join(lines), "--keep-going", world="alone.sixfold", status=1)
        self.assertEqual([reply["ok"] for reply in expected], [True] * 23 + [False] * 4)
        self.assertEqual([self.ask(server, line) for line in lines], expected)
        self.assertIn("as NAME", self.refused(server, "tp 0 0 0"))
        self.assertIn("player's own program", self.refused(server, "screenshot a.png"))
        self.assertIn("themselves", self.refused(server, "join ann"))
        self.assertIn("stop", self.ok(server, "help")["commands"])
        self.assertEqual(self.ok(server, "help backup")["usage"], "backup [NEW]")
        self.assertEqual(self.players(server), {})
        self.stop(server)
        self.assertEqual([player["name"] for player in self.replies("players")[0]["players"]],
                         ["player"])

    def test_mods_run_with_no_player_and_time_passes_only_when_wanted(self):
        (self.folder / "m").mkdir()
        (self.folder / "m/init.lua").write_text(
            "sixfold.every(0.05, function() sixfold.say('at ' .. sixfold.player().body) end)\n"
            "sixfold.command { name = 'mark', summary = 'marks', run = function()\n"
            "  sixfold.give('stone') sixfold.set(0, 5, 0, 'sand') return sixfold.player().name\n"
            "end }")
        server = self.serve("--open", "--mod", "m")
        self.assertEqual(self.ok(server, "mark")["result"], "[server]")
        start = time.monotonic()
        self.assertEqual(self.ok(server, "wait 30")["tick"], 30)
        self.assertGreater(time.monotonic() - start, 0.45)
        time.sleep(0.3)
        self.assertEqual(self.ok(server, "wait 0")["tick"], 30)
        ann = self.join(server.address, "ann")
        self.wait_until(lambda: self.ok(server, "wait 0")["tick"] > 40, "time passes")
        self.ok(server, "as ann tp 3.5 20 3.5")
        self.ok(server, "as ann set ~ ~-1 ~ glass")
        self.assertEqual(self.ok(server, "as ann get ~ ~-1 ~")["block"], "base:glass")
        self.assertEqual(self.ok(ann, "get 3 19 3")["block"], "base:glass")
        self.leave(ann)
        self.wait_until(lambda: not self.players(server)["ann"]["online"], "she has left")
        self.assertIn("as: ", self.refused(server, "as ann status"))
        tick = self.ok(server, "wait 0")["tick"]
        time.sleep(0.3)
        self.assertEqual(self.ok(server, "wait 0")["tick"], tick)
        self.stop(server)
        self.assertIn("notice: at home", server.log.read_text())

    def test_it_outlives_its_input_and_a_signal_saves(self):
        server = self.serve("--open")
        self.ok(server, "set 0 5 0 glass")
        server.stdin.close()
        ann = self.join(server.address, "ann")
        server.terminate()
        self.assertEqual(server.wait(60), 0)
        self.assertIn("the server has stopped", self.ending(ann))
        self.assertEqual(self.replies("get 0 5 0")[0]["block"], "base:glass")

    def test_unread_output_holds_nobody_up(self):
        server = self.start("w.sixfold", *SMALL, *ANY_PORT, "--open", program=SERVER,
                            stderr=subprocess.PIPE)
        self.addCleanup(server.stderr.close)
        address = json.loads(server.stdout.readline())["listening"]
        for _ in range(200):
            self.ok(server, "say " + "x" * 500)
        server.stdin.write("chat\n" * 3)
        server.stdin.flush()
        ann = self.join(address, "ann")
        self.ok(ann, "say still here")
        self.assertLess(self.ok(ann, "status")["tick"], self.ok(ann, "wait 5")["tick"])
        server.terminate()
        self.assertEqual(server.wait(60), 0)

    def test_backup_and_check_while_it_runs_and_a_kill_loses_at_most_five_seconds(self):
        server = self.serve("--open")
        ann = self.join(server.address, "ann")
        self.ok(server, "set 0 5 0 glass")
        backup = self.ok(server, "backup")["file"]
        self.assertEqual(self.ok(server, "check"), {"ok": True, "warnings": [], "chunks": 1})
        self.assertEqual(self.sixfold("check", "w.sixfold").stderr, "")
        self.sixfold("backup", "w.sixfold", "copy.sixfold")
        for world in (backup, "copy.sixfold"):
            self.assertEqual(self.replies("get 0 5 0", world=world)[0]["block"], "base:glass")
        self.assertEqual(list(self.folder.glob("*.part*")), [])
        self.ok(server, "role ann builder")
        self.ok(ann, "set 1 5 0 stone")
        time.sleep(5)
        server.kill()
        server.wait()
        server = self.serve("--open")
        self.assertEqual(self.ok(server, "get 1 5 0")["block"], "base:stone")
        self.assertEqual(self.players(server)["ann"]["role"], "builder")


class Playing(ServerCase):
    def test_roles_kicks_bans_and_names_last(self):
        server = self.serve("--open")
        ann, bob = self.join(server.address, "ann"), self.join(server.address, "bob")
        self.assertIn("builder", self.refused(ann, "set 0 5 0 stone"))
        self.assertIn("admin", self.refused(ann, "kick bob"))
        self.ok(server, "role ann admin")
        self.assertIn("unknown command", self.refused(ann, "stop"))
        self.assertIn("where the world's file is", self.refused(ann, "save stolen.sixfold"))
        self.ok(ann, "role bob visitor")
        self.assertIn("visitor", self.refused(bob, "place"))
        self.ok(ann, "kick bob")
        self.assertIn("sent you away", self.ending(bob))
        bob = self.join(server.address, "bob")
        self.ok(server, "ban bob")
        self.assertIn("banned", self.ending(bob))
        self.stop(server)
        self.assertRegex(server.log.read_text(), r"(?m)^[\d-]{10} [\d:]{8} ann has joined, from")
        self.assertRegex(server.log.read_text(), "bob has left.*banned")

        server = self.serve("--open")
        self.assertEqual({name: player["role"] for name, player in self.players(server).items()},
                         {"ann": "admin", "bob": "visitor"})
        self.assertIn("banned", self.turned_away(server.address, "robert", home="bob"))
        self.ok(server, "unban bob")
        self.visit(server.address, "bob")
        self.assertIn("handover ann", self.turned_away(server.address, "ANN", home="new"))
        self.ok(server, "handover ann")
        self.ok(self.join(server.address, "ann", home="new"), "set 0 5 0 stone")
        self.assertIn("another key", self.turned_away(server.address, "ann"))
        self.stop(server)
        self.assertRegex(server.log.read_text(), "did not join.*another key")

    def test_chat_stays_text(self):
        server = self.serve("--open")
        ann, bob = self.join(server.address, "ann"), self.join(server.address, "bob")
        text = "\x1b[2J%s%n \u202eit's \"so\" # \u4f60\u597d"
        self.ok(ann, "say " + text)
        self.ok(server, "say welcome")
        for process in (bob, server):
            process.stdin.write("chat\n")
            process.stdin.flush()
            line = process.stdout.readline()
            self.assertNotRegex(line, "[\x1b\u202e]")
            self.assertEqual(json.loads(line)["messages"], [
                {"from": "ann", "text": text}, {"from": "[server]", "text": "welcome"}])
        self.stop(server)
        self.assertIn("<ann> \\u001b[2J%s%n \\u202eit's", server.log.read_text())

    def test_a_joined_player_farms_and_fishes_with_lag(self):
        server = self.serve("--open")
        for line in ("fill -6 18 -6 6 19 6 grass", "fill 3 19 -2 6 19 2 water"):
            self.ok(server, line)
        ann = self.join(server.address, "ann", "--lag", "100")
        self.ok(server, "role ann builder")
        click = ("hold place", "wait 5", "release")
        for line in ("mode survival", "fly off", "tp 0.5 20 0.5", "give hoe", "give wheat_seeds",
                     "give bucket", "give fishing_rod", "wait 30", "look 1 -1.62 0", "select hoe",
                     *click, "select wheat_seeds", *click, "look 4 -1.7 0", "select bucket", *click,
                     "look 4 -1.2 0", "select fishing_rod", "place", "wait 60"):
            self.ok(ann, line)
        self.assertEqual(self.ok(ann, "get 1 19 0")["state"]["wet"], "true")
        self.assertEqual(self.ok(ann, "get 1 20 0")["block"], "base:wheat_crop")
        self.assertEqual(self.ok(ann, "inventory")["items"],
                         {"base:hoe": 1, "base:water_bucket": 1, "base:fishing_rod": 1})
        self.assertEqual(len(self.ok(ann, "screen")["props"]), 1)
        field = "hash -6 18 -6 6 21 6"
        self.assertEqual(self.ok(ann, field), self.ok(server, field))

    def test_a_mods_block_reaches_a_client_that_lacks_the_mod_over_a_poor_link(self):
        server = self.serve("--open", "--mod", CANDY)
        self.ok(server, "fill 0 5 0 9 9 9 candy:candy")
        ann = self.join(server.address, "ann", "--lag", "100", "--loss", "5")
        self.assertEqual(self.ok(ann, "get 0 5 0")["block"], "candy:candy")
        self.assertEqual(self.ok(ann, "hash 0 0 0 9 20 9"), self.ok(server, "hash 0 0 0 9 20 9"))
        self.assertGreater(self.ok(ann, "net")["ping"], 90)
        self.leave(ann)
        for file in (self.folder / "cache").rglob("*"):
            self.assertFalse(file.is_file() and b"sixfold.block" in file.read_bytes())
        (self.folder / "script").write_text("say hello\nfrob\nsay never\n")
        done = self.sixfold("run", "--join", server.address, "--name", "bob", "script", status=1)
        self.assertEqual([json.loads(line)["ok"] for line in done.stdout.splitlines()],
                         [True, False])


if __name__ == "__main__":
    unittest.main()
