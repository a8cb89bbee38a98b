"""Weather in the console and in mods."""

import unittest

from modding import FACES, ModCase

MINUTE = 3600


class Weather(ModCase):
    def test_each_face_has_its_own_which_is_saved_and_wears_off(self):
        self.play(self.FLOOR + """weather =>weather clear; weather thunder =>weather thunder
        weather hail !! clear, rain, thunder; weather =>strength 1""", FACES)
        self.play(f"""weather =>weather thunder; time night; wait {9 * MINUTE}
        weather =>strength 1; wait {2 * MINUTE}; weather =>weather clear""")

    def test_a_body_without_air_has_none(self):
        self.new("--size", "256", "--terrain", "empty")
        bodies = self.replies("bodies")[0]["bodies"]
        moon = next(body["name"] for body in bodies if body.get("type") == "airless")
        self.play(f"tp 0 20 0 {moon}; weather rain !! no air; weather clear =>weather clear")

    def test_a_mod_adds_a_kind_and_a_climate_and_can_be_removed(self):
        self.mod("""s.weather_kind { name = "acid", falls = "rain", color = 0x80ff40 }
        s.climate { planet_type = "temperate",
          weather = { acid = 100, rain = 0, thunder = 0, fog = 0 } }
        act "read" (function(...) note(s.weather(...)) end)
        act "brew" (function(...) return tostring(s.set_weather(...)) end)""")
        self.new("--kind", "planet", "--size", "64")
        self.play(f"""peaceful on; weather =>weather clear; wait {16 * MINUTE}
        weather =>weather acid; brew dust 5 -30 0 0 => true; read -30 0 0; read
        seen => dust 1.0 dust|acid 1.0 nil; wait {MINUTE}; read -200 0 0; seen => acid 1.0 nil
        weather acid""")
        self.play("weather fog =>weather fog; weather acid !! must be", mods=())

    def test_bad_definitions_are_named(self):
        self.new("--kind", "flat", "--terrain", "empty")
        for number, (lua, cause) in enumerate((
                ('s.weather_kind { name = "clear" }', "is not 'clear'"),
                ('s.weather_kind { name = "x", lightning = 0.1 }', "lightning must be from 3"),
                ('s.climate { planet_type = "ice", weather = { hail = 1 } }', "hail"),
                ('s.climate { planet_type = "ice", weather = { rain = 90 } }', "126 percent"))):
            self.mods = ()
            self.mod(lua, f"m{number}")
            done = self.sixfold("run", "w.sixfold", *self.mods, script="", status=None)
            self.assertIn(cause, done.stderr)

    def test_rain_wets_soil_that_is_in_the_open(self):
        self.mod('act "wet" (function(...) return tostring(s.properties(...).wet) end)')
        self.play(self.FLOOR + f"""fill {{2 -1 -6}} {{6 -1 6}} soil; set {{3 3 0}} glass
        weather rain; wait {MINUTE}; wet {{2 -1 0}} => true; wet {{3 -1 0}} => false
        weather snow; wait {MINUTE}; wet {{2 -1 0}} => false""", ["+y", "-x"])


if __name__ == "__main__":
    unittest.main()
