"""Draw the block textures of the base pack, or check the files against the drawings."""

import argparse
import sys
from pathlib import Path

# Running the generator leaves nothing behind in the source tree.
sys.dont_write_bytecode = True

import png  # noqa: E402
from canvas import SIZE  # noqa: E402
from catalogue import draw_all  # noqa: E402

_DEFAULT_OUT = Path(__file__).resolve().parents[2] / "assets/packs/base/textures"


def _write(images: dict[str, bytes], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, rgba in images.items():
        (folder / name).write_bytes(png.encode(rgba, SIZE))


def _problems(images: dict[str, bytes], folder: Path) -> list[str]:
    """Compare pixels, as the compressed bytes vary with the zlib version."""
    present = {path.name for path in folder.iterdir()}
    problems = [f"{name}: missing" for name in images.keys() - present]
    problems += [f"{name}: stray file" for name in present - images.keys()]
    for name in present & images.keys():
        try:
            if png.decode((folder / name).read_bytes(), SIZE) != images[name]:
                problems.append(f"{name}: pixels differ")
        except (OSError, ValueError) as error:
            problems.append(f"{name}: {error}")
    return sorted(problems)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out_dir", metavar="OUT_DIR", nargs="?", type=Path, default=_DEFAULT_OUT,
                        help="texture folder (default: assets/packs/base/textures)")
    parser.add_argument("--check", action="store_true",
                        help="write nothing; exit 1 on a different, missing or stray file")
    args = parser.parse_args()
    images = {f"{name}.png": canvas.rgba() for name, canvas in draw_all().items()}
    problems: list[str] = []
    try:
        if args.check:
            problems = _problems(images, args.out_dir)
        else:
            _write(images, args.out_dir)
    except OSError as error:
        problems = [str(error)]
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
