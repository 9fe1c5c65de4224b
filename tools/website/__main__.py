"""Writes the site to build/web. The arguments are CircuitPython's files, if any are supplied."""

import shutil
import sys
from pathlib import Path

from dgtj.errors import Refusal
from generate import ROOT
from website import downloads
from website.site import files

FOLDER = ROOT / "build" / "web"


def main() -> None:
    try:
        site = files() | downloads.files([Path(name) for name in sys.argv[1:]])
    except Refusal as refusal:
        sys.exit(f"make web: {refusal}")
    # Only the folders of earlier versions go: a host's own files, such as CNAME, may lie beside them.
    for earlier in [*FOLDER.glob("version-*"), *FOLDER.glob(downloads.FOLDER)]:
        shutil.rmtree(earlier)
    for name, data in site.items():
        path = FOLDER / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    print(f"Wrote {FOLDER.relative_to(ROOT)}. To play it: make serve")


if __name__ == "__main__":
    main()
