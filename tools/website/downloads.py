"""The site's page of files for a board. They are no part of the game's download or offline copy."""

import html
import io
from collections.abc import Sequence
from pathlib import Path
from string import Template

from dgtj.deploy import archive, bundle, compiler, uf2
from dgtj.errors import Refusal
from dgtj.faceplate.raster import pygame
from dgtj.frontends.device_picture import draw_device
from dgtj.hardware.boards.profiles import PROFILES, Profile
from dgtj.sim.robot import Robot
from website import WEB

FOLDER = "downloads"
PICTURE_SIZE = (900, 540)
ROLL = "green blue sky blue pink green red go"


def files(circuitpythons: Sequence[Path] = ()) -> dict[str, bytes]:
    """By path. A board whose CircuitPython is among those given gets one file that holds both."""
    if not compiler.is_available():
        raise Refusal("the compiler, mpy-cross, does not run on this computer")
    supplied = {one.board.profile: one for one in map(uf2.read_circuitpython, circuitpythons)}
    game = bundle.files(compiled=True)
    site = {"dgtj-compiled.zip": archive.pack(game), "dgtj-source.zip": archive.pack(bundle.files())}
    sections = []
    for name, profile in PROFILES.items():
        if profile.uf2:
            circuitpython = supplied.get(profile)
            site[f"dgtj-{name}.uf2"] = uf2.pack(
                profile, game, circuitpython.flash if circuitpython else b""
            )
            site[f"{name}.png"] = _picture(name)
            sections.append(_section(name, profile, circuitpython))
    if supplied:
        site[uf2.NOTICES.name] = uf2.NOTICES.read_bytes()
    page = Template((WEB / "downloads.html").read_text("utf-8"))
    site["index.html"] = page.substitute(boards="\n".join(sections)).encode()
    return {f"{FOLDER}/{name}": content for name, content in site.items()}


def _section(name: str, profile: Profile, circuitpython: uf2.CircuitPython | None) -> str:
    assert profile.uf2
    title = html.escape(profile.uf2[0])
    plug_in = f"Hold {html.escape(profile.boot_button)} while you plug the board into the computer."
    download = f'<a class="button" href="dgtj-{name}.uf2" download>Download the game</a>'
    if circuitpython:
        steps = [
            f"{download} It comes with CircuitPython {circuitpython.board.version}, under "
            f'<a href="{uf2.NOTICES.name}">these licences</a>.',
            f"{plug_in} A drive called RPI-RP2 appears.",
        ]
    else:
        steps = [
            f'<a href="https://circuitpython.org/board/{profile.ids[0]}/">Get CircuitPython</a>: '
            "the stable <code>.uf2</code> file of version 10 or 9.2.",
            f"{plug_in} Drag CircuitPython's file onto the drive RPI-RP2, and wait until a drive "
            "called CIRCUITPY appears.",
            download,
            f"Unplug the board. {plug_in}",
        ]
    steps.append(f"Drag <code>dgtj-{name}.uf2</code> onto RPI-RP2. The game starts by itself.")
    items = "".join(f"<li>{step}</li>" for step in steps)
    picture = f'<img src="{name}.png" width="450" height="270" alt="The game on the {title}">'
    return f'<section id="{name}">{picture}<h2>{title}</h2><ol>{items}</ol></section>'


def _picture(board: str) -> bytes:
    box = Robot(board=board, players="Ann,Bo")
    box.roll(ROLL)
    png = io.BytesIO()
    pygame.image.save(draw_device(box.view(), PICTURE_SIZE), png, "png")
    box.close()
    return png.getvalue()
