"""`make generated [ARGS="NAME ..."]` remakes every generated file, or those of the named makers."""

import importlib
import sys

from generate import ROOT

# In order: the gallery draws with the glyphs and plays with the tables.
MAKERS = (
    "glyphs",
    "catalogues",
    "late_names",
    "tables",
    "hard",
    "gallery",
    "how_to_win",
    "faceplate",
    "key_labels",
    "printouts",
    "wiring",
    "case",
)

for name in sys.argv[1:] or MAKERS:
    if name not in MAKERS:
        sys.exit(f"no maker is called {name}; choose from {', '.join(MAKERS)}")
    for path, content in importlib.import_module(f"generate.{name}").files().items():
        target = ROOT / path
        if not target.exists() or target.read_bytes() != content:
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(content)
            print("wrote", path)
