"""Synthesise the sounds of the base pack, or check the files against the synthesis."""

import argparse
import sys
from pathlib import Path

# Running the generator leaves nothing behind in the source tree.
sys.dont_write_bytecode = True

import wav  # noqa: E402
from catalogue import play_all  # noqa: E402
from mastering import master  # noqa: E402

_DEFAULT_OUT = Path(__file__).resolve().parents[2] / "assets/packs/base/sounds"


def _write(files: dict[str, bytes], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, file in files.items():
        (folder / name).write_bytes(file)


def _alike(a: bytes, b: bytes) -> bool:
    """A sample may round the other way with another libm."""
    return (len(a) == len(b) and a[:wav.HEADER_SIZE] == b[:wav.HEADER_SIZE]
            and all(abs(x - y) <= 1 for x, y in zip(wav.samples_of(a), wav.samples_of(b))))


def _problems(files: dict[str, bytes], folder: Path) -> list[str]:
    present = {path.name for path in folder.iterdir()}
    problems = [f"{name}: missing" for name in files.keys() - present]
    problems += [f"{name}: stray file" for name in present - files.keys()]
    problems += [f"{name}: samples differ" for name in present & files.keys()
                 if not _alike((folder / name).read_bytes(), files[name])]
    return sorted(problems)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out_dir", metavar="OUT_DIR", nargs="?", type=Path, default=_DEFAULT_OUT,
                        help="sound folder (default: assets/packs/base/sounds)")
    parser.add_argument("--check", action="store_true",
                        help="write nothing; exit 1 on a different, missing or stray file")
    args = parser.parse_args()
    files = {f"{name}.wav": wav.encode(master(track), track.rate) for name, track in play_all()}
    problems: list[str] = []
    try:
        if args.check:
            problems = _problems(files, args.out_dir)
        else:
            _write(files, args.out_dir)
    except OSError as error:
        problems = [str(error)]
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
