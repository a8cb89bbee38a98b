"""Text that comes in as people paste it, and text that goes out to a terminal."""

import json
import unicodedata
import unittest

from game import GameCase

NASTY = "a\x1b]0;t\x07\x7f\x9b2J\u202e\u2066\u2028\r\nmode           forged"


class Output(GameCase):
    def harmless(self, *arguments, lines, **options):
        done = self.sixfold(*arguments, **options)
        text = done.stdout + done.stderr
        for letter in text.replace("\n", ""):
            self.assertNotIn(unicodedata.category(letter), ("Cc", "Cf", "Zl"), ascii(text))
        self.assertEqual(text.count("\n"), lines, text)
        return done

    def test_a_seed_or_a_name_neither_commands_the_terminal_nor_forges_a_line(self):
        world = NASTY + ".sixfold"
        self.harmless("new", world, "--kind", "flat", "--seed", NASTY, lines=1)
        facts = json.loads(self.harmless("info", world, "--json", lines=1).stdout)
        self.assertEqual(facts["seed"], NASTY)
        self.assertIn("a\\u001b]0;t", self.harmless("info", world, lines=len(facts)).stdout)
        self.harmless("check", world, lines=1)
        self.harmless("backup", world, "b" + world, lines=1)
        self.harmless("repair", world, lines=1)
        self.harmless("new", world, status=1, lines=1)
        self.harmless("info", NASTY + ".vox", status=1, lines=1)
        self.harmless("run", world, NASTY, status=1, lines=1)
        self.harmless("play", world, status=1, lines=2)
        self.harmless("new", "w", "--kind", NASTY, status=2, lines=2)
        self.assertIn("?2J", self.harmless("info", b"\x9b2J.sixfold", status=1, lines=1).stderr)
        self.assertIn("\\x9b2J", self.harmless("new", b"\x9b2J.sixfold", lines=1).stdout)

    def test_nor_does_a_mod_or_a_script(self):
        self.new("--kind", "flat")
        mod = self.folder / NASTY
        mod.mkdir()
        text = '"' + "".join(f"\\u{{{ord(letter):x}}}" for letter in NASTY) + '"'
        (mod / "init.lua").write_text(f"error({text})")
        self.harmless("run", "w.sixfold", "--mod", mod, status=1, lines=3)  # with a traceback
        mod = mod.rename(self.folder / "loud")
        (mod / "init.lua").write_text(
            f'sixfold.command {{name = "shout", usage = "", summary = "shouts",'
            f" run = function() sixfold.say({text}) return {{text = {text}}} end}}")
        done = self.harmless("run", "w.sixfold", "--mod", mod, script="shout", lines=2)
        self.assertEqual(json.loads(done.stdout)["result"]["text"], NASTY)
        done = self.harmless("run", "w.sixfold", script='"\x1bc\x9b\u202e"', status=1, lines=2)
        self.assertIn("'\x1bc\x9b\u202e'", json.loads(done.stdout)["error"])


class Input(GameCase):
    def setUp(self):
        super().setUp()
        self.new("--kind", "flat", "--terrain", "empty")
        self.home = self.folder / "my home"
        self.home.mkdir()
        self.env["HOME"] = str(self.home)

    def refusal(self, script):
        return self.replies(script, status=1)[-1]["error"]

    def test_pasted_spaces_dashes_and_wide_forms_are_read_as_ascii(self):
        lines = ["set\u00a0-5\u202f1\u30002\u2009stairs[facing=-x,\u00a0up=+y]\u00a0# it’s “here",
                 "\ufeff\u200bset \u22125 1 2\u200e stairs[facing=\u2212x]\u200b",
                 "ｓｅｔ \u20135 １ ２ “stairs[facing=-x]”",
                 "set ~\u22125 ～ ~2 'stairs[facing=-x]'"]
        script = "tp 0.5 1 0.5\n" + "".join(
            f"{line}\nget -5 1 2\nset -5 1 2 air\n" for line in lines)
        for reply in self.replies(script)[2::3]:
            self.assertEqual((reply["block"], reply["state"]["facing"]), ("base:stairs", "-x"))

    def test_a_name_in_any_quotes_or_from_home_is_that_file(self):
        names = {"“a b.vox”": "a b.vox", "„c d.vox“": "c d.vox", "«e “f” g.vox»": "e “f” g.vox",
                 "‘h’s i.vox’": "h’s i.vox", '"j k.vox”': "j k.vox", "l\u2013１.vox": "l\u2013１.vox",
                 '"m\u00a0“n” o.vox"': "m\u00a0“n” o.vox", "it's.vox": "it's.vox",
                 "~/p.vox": "my home/p.vox", "“~/q r.vox”": "my home/q r.vox"}
        self.replies("set 0 0 0 stone\n" + "".join(
            f"export {typed} 0 0 0 0 0 0\nload {typed}\n" for typed in names))
        made = {str(path.relative_to(self.folder)) for path in self.folder.rglob("*.vox")}
        self.assertEqual(made, set(names.values()))

    def test_what_cannot_be_read_names_its_cause(self):
        self.assertIn("quote is not closed", self.refusal("load “a b.vox"))
        self.assertIn("not UTF-8", self.refusal("# café\nget\xa00 0 0".encode("latin-1")))
        self.assertIn("longer than", self.refusal("load " + "x" * 4080 + " ~/a.vox"))
        broken = "status\n".encode("utf-16") + b"\x00\xdc\n\x00"
        self.assertIn("line 2 is not text",
                      self.sixfold("run", "w.sixfold", script=broken, status=1).stderr)
        del self.env["HOME"]
        self.assertIn("HOME is not set", self.refusal("load ~/a.vox"))

    def test_utf16_may_be_cut_anywhere_by_the_reads(self):
        script = ("#" + "🏠" * 1000 + "\r\n") * 5 + "🏠"
        (self.folder / "script").write_bytes(script.encode("utf-16"))
        self.assertIn("'🏠'", self.replies("", "script", status=1)[0]["error"])

    def test_paths_that_the_shell_left_alone(self):
        (self.home / "mod").mkdir()
        (self.home / "mod/init.lua").write_text("")
        (self.home / "script").write_text("set 0 0 0 stone\nexport ~/a.vox 0 0 0 0 0 0")
        self.sixfold("new", "“~/h.sixfold”", "--kind", "flat", "--mod=~/mod")
        self.sixfold("run", "~/h.sixfold", "~/script")
        self.sixfold("convert", "~/a.vox", "“~/a.glb”")
        self.assertTrue((self.home / "h.sixfold").exists() and (self.home / "a.glb").exists())
        self.sixfold("new", "«Дом — seed»", "--kind", "flat")
        self.assertTrue((self.folder / "data/sixfold/worlds/«Дом — seed».sixfold").exists())

    def test_a_pasted_command_line_names_its_cause(self):
        for words, cause in [(["v", "\u2013seed", "1"], "two hyphens"),
                             (["\u2014kind=flat"], "two hyphens"),
                             (["v\u00a0--seed\u00a01"], "no-break"),
                             (["v", "--seed\u00a01"], "no-break"),
                             (["“my", "world”"], "curly quotes")]:
            self.assertIn(cause, self.sixfold("new", *words, status=2).stderr)
        self.assertFalse((self.folder / "data").exists())


if __name__ == "__main__":
    unittest.main()
