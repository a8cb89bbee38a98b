"""Every sound of the base pack. The game finds the takes of NAME as NAME_1.wav, NAME_2.wav..."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import air
import arms
import creatures
import cues
import liquids
import loose
import solids
import vaults
from track import Track


class Sound(NamedTuple):
    """The files are compiled into the game, so each has the lowest rate that holds its treble."""

    name: str
    play: Callable[[Track], None]
    rate: int
    seconds: float
    takes: int = 1
    loops: bool = False


def _loose(name: str, gesture: loose.Gesture, rate: int) -> list[Sound]:
    return [Sound(f"{name}_dig", partial(loose.dig, gesture), rate, 0.24, 3),
            Sound(f"{name}_place", partial(loose.place, gesture), rate, 0.13, 3),
            Sound(f"{name}_step", partial(loose.step, gesture), rate, 0.14, 4)]


def _voice(kind: str, voice: creatures.Voice) -> list[Sound]:
    phrases: list[tuple[str, creatures.Phrase, float, int]] = [
        ("call", voice.call, voice.seconds, 3), ("hurt", creatures.hurt, 0.2, 2),
        ("death", creatures.death, 0.52, 1)]
    if voice.strike:
        phrases += [("warn", creatures.warn, 0.54, 1), ("strike", voice.strike, 0.18, 2)]
    if voice.habit:
        phrases.append(("habit", *voice.habit, 2))
    return [Sound(f"{kind}_{name}", partial(_utter, phrase, voice), voice.rate, seconds, takes)
            for name, phrase, seconds, takes in phrases]


def _utter(phrase: creatures.Phrase, voice: creatures.Voice, t: Track) -> None:
    phrase(t, voice.throat)


_SOUNDS = [
    Sound("stone_dig", solids.stone_dig, 16000, 0.24, 3),
    Sound("stone_place", solids.stone_place, 16000, 0.12, 3),
    Sound("stone_step", solids.stone_step, 16000, 0.12, 4),
    Sound("wood_dig", solids.wood_dig, 16000, 0.24, 3),
    Sound("wood_place", solids.wood_place, 16000, 0.15, 3),
    Sound("wood_step", solids.wood_step, 12000, 0.14, 4),
    Sound("glass_dig", solids.glass_dig, 24000, 0.32, 3),
    Sound("glass_place", solids.glass_place, 16000, 0.15, 3),
    Sound("glass_step", solids.glass_step, 16000, 0.1, 4),
    Sound("metal_dig", solids.metal_dig, 16000, 0.34, 3),
    Sound("metal_place", solids.metal_place, 12000, 0.24, 3),
    Sound("metal_step", solids.metal_step, 12000, 0.16, 4),
    *_loose("earth", loose.earth, 12000),
    *_loose("grass", loose.grass, 20000),
    *_loose("gravel", loose.gravel, 16000),
    *_loose("sand", loose.sand, 16000),
    *_loose("snow", loose.snow, 12000),
    *_loose("plant", loose.plant, 20000),
    *(sound for kind, voice in creatures.VOICES.items() for sound in _voice(kind, voice)),
    Sound("blow_hit", creatures.hit, 8000, 0.14, 3),
    Sound("blow_swish", creatures.swish, 8000, 0.16, 3),
    Sound("coins", cues.coins, 16000, 0.3, 2),
    Sound("door_open", solids.door_open, 12000, 0.3, 3),
    Sound("door_shut", solids.door_shut, 12000, 0.24, 3),
    Sound("bow_draw", arms.bow_draw, 8000, 0.7),
    Sound("bow_shoot", arms.bow_shoot, 12000, 0.3, 3),
    Sound("arrow_stick", arms.arrow_stick, 12000, 0.24, 3),
    Sound("body_hit", arms.body_hit, 8000, 0.22, 3),
    Sound("armour_hit", arms.armour_hit, 12000, 0.22, 3),
    Sound("armour_wear", arms.armour_wear, 12000, 0.26, 3),
    Sound("chime", vaults.chime, 6000, 0.7),
    Sound("rumble", vaults.rumble, 4000, 1.2),
    Sound("blast", vaults.blast, 4000, 0.6),
    Sound("lid_open", solids.lid_open, 8000, 0.38, 2),
    Sound("lid_shut", solids.lid_shut, 8000, 0.36, 2),
    Sound("water_splash", liquids.water_splash, 16000, 0.48, 3),
    Sound("water_stroke", liquids.water_stroke, 12000, 0.32, 4),
    Sound("lava_splash", liquids.lava_splash, 8000, 0.4, 3),
    Sound("lava_stroke", liquids.lava_stroke, 4000, 0.3, 3),
    Sound("loop_water", liquids.water, 12000, 5, loops=True),
    Sound("loop_lava", liquids.lava, 8000, 4, loops=True),
    Sound("loop_fire", air.fire, 8000, 3, loops=True),
    Sound("loop_submerged", liquids.submerged, 4000, 4, loops=True),
    Sound("loop_wind", air.wind, 8000, 5, loops=True),
    Sound("loop_rain", air.rain, 12000, 1.2, loops=True),
    Sound("thunder", air.thunder, 2000, 4),
    Sound("loop_thrust", air.thrust, 8000, 2, loops=True),
    Sound("cue_move", cues.move, 16000, 0.06),
    Sound("cue_click", cues.click, 16000, 0.15),
    Sound("cue_back", cues.back, 16000, 0.17),
    Sound("cue_refuse", cues.refuse, 8000, 0.25),
    Sound("cue_take", cues.take, 8000, 0.1),
    Sound("cue_put", cues.put, 8000, 0.1),
    Sound("cue_done", cues.done, 16000, 0.5),
]


def play_all() -> Iterator[tuple[str, Track]]:
    for sound in _SOUNDS:
        for take in range(1, sound.takes + 1):
            name = f"{sound.name}_{take}"
            track = Track(name, sound.rate, sound.seconds, sound.loops)
            sound.play(track)
            yield name, track
