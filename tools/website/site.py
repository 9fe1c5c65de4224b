"""Every file of the site. All but a few lie in a folder that is named for their version."""

import hashlib
import json
import subprocess
from string import Template

from dgtj.errors import Refusal
from generate import ROOT, catalogues
from website import WEB, drive, home_screen, markup

MODULES = ROOT / "node_modules"
RUNTIME = MODULES / "@micropython" / "micropython-webassembly-pyscript"
BROWSERS = "--target=chrome108,safari16.4,firefox113"
FOR_THE_RUNTIME = (
    # Its check of versions takes an Android WebView for Safari 4, and would refuse to start.
    '--define:navigator.userAgent=""',
    "--define:process=undefined",
    *(f"--external:{module}" for module in ("fs", "module", "path", "url")),
)


def files() -> dict[str, bytes]:
    """By path, with forward slashes."""
    if not (MODULES / "esbuild").exists():
        raise Refusal("node_modules is missing or out of date; run npm ci")
    languages = catalogues.for_page()
    versioned = drive.packs({code: json.dumps(words).encode() for code, words in languages.items()})
    styles = [
        markup.colours(),
        *(path.read_text("utf-8") for path in sorted(WEB.glob("style/*.css"))),
    ]
    versioned |= {
        "page.js": _esbuild("web/script/main.js", "--bundle", "--format=esm", *FOR_THE_RUNTIME),
        "style.css": _esbuild("--loader=css", source="\n".join(styles)),
        "micropython.wasm": (RUNTIME / "micropython.wasm").read_bytes(),
    }
    top = home_screen.files() | {"licences.txt": _licences()}
    page = Template((WEB / "index.html").read_text("utf-8"))
    parts = markup.parts({code: words["name"] for code, words in languages.items()})
    worker = (WEB / "service-worker.js").read_bytes()

    digest = hashlib.sha256(repr((versioned, top, page.template, parts, worker)).encode())
    version = f"version-{digest.hexdigest()[:10]}"
    site = {f"{version}/{name}": data for name, data in versioned.items()} | top
    release = json.dumps({"version": version, "files": ["./", *sorted(site)]})
    site["index.html"] = page.substitute(parts, version=version).encode()
    site["service-worker.js"] = f"const RELEASE = {release};\n".encode() + worker
    return site


def _esbuild(*words: str, source: str = "") -> bytes:
    command = ["npx", "--no", "--", "esbuild", "--minify", "--log-level=error", BROWSERS, *words]
    try:
        done = subprocess.run(command, cwd=ROOT, input=source.encode(), capture_output=True)
    except FileNotFoundError:
        raise Refusal("this needs Node.js 20.19 or later, with npm") from None
    if done.returncode:
        raise Refusal(done.stderr.decode(errors="replace"))
    return done.stdout


def _licences() -> bytes:
    """Of all that the site carries."""
    texts = {
        "dgtj": (ROOT / "LICENSE").read_text("utf-8"),
        "Preact": (MODULES / "preact" / "LICENSE").read_text("utf-8"),
        "MicroPython": (
            "Copyright Damien P. George and contributors, under the MIT licence, whose terms are "
            "above.\nhttps://github.com/micropython/micropython/blob/master/LICENSE\n"
        ),
    }
    return "\n\n".join(f"==== {name}\n\n{text}" for name, text in texts.items()).encode()
