"""Who sits at the table: a player is a person's name, or "bot:" and a level."""

from __future__ import annotations

BOTS = ("bot:easy", "bot:normal", "bot:hard", "bot:casual")
LONGEST_NAME = 16
MOST_PLAYERS = 6


def free_name(players: list[str], number: int) -> str:
    """P and the number, or the next such name that nobody has."""
    while f"P{number}" in players:
        number = number % (MOST_PLAYERS + 1) + 1
    return f"P{number}"


def resized(players: list[str], count: int) -> list[str]:
    """The first `count` players, with any new ones named P1, P2 and so on."""
    players = players[:count]
    while len(players) < count:
        players.append(free_name(players, len(players) + 1))
    return players


def bot_level(player: str) -> str:
    """The level of a computer player, or "" for a person."""
    return player.split(":")[1] if player in BOTS else ""


def display_names(players: list[str]) -> list[str]:
    """What the screen calls each player: "bot:hard" is HardBot, with its seat if it has a twin."""
    names = []
    for seat, player in enumerate(players):
        name, level = player, bot_level(player)
        if level:
            name = level[0].upper() + level[1:] + "Bot"
            if players.count(player) > 1:
                name += str(seat + 1)
        names.append(name)
    return names


def recounted(players: list[str], left_out: list[str], by: int) -> tuple[list[str], list[str]]:
    """So many more players, with six going round to one; and the names that now wait to return."""
    everyone = players + left_out
    count = (len(players) - 1 + by) % MOST_PLAYERS + 1
    return resized(everyone, count), everyone[count:]


def is_latin(name: str) -> bool:
    """Whether the screen has every letter: ASCII, Latin-1 and Latin Extended-A."""
    for letter in name:  # a loop, since a comprehension is one more call on the board's small stack
        if not (0x20 <= ord(letter) <= 0x7E or 0xA1 <= ord(letter) <= 0x17F):
            return False
    return True


def folded(name: str) -> str:
    """In small letters, to compare names by. The board's `lower` knows only A to Z."""
    small = ""
    for letter in name:
        code = ord(letter)
        if 0x41 <= code <= 0x5A or (0xC0 <= code <= 0xDE and letter != "×"):
            code += 0x20
        elif 0x100 <= code <= 0x12F or 0x132 <= code <= 0x137 or 0x14A <= code <= 0x177:
            code |= 1  # each capital is at an even code, with its small letter next
        elif 0x139 <= code <= 0x148 or 0x179 <= code <= 0x17E:
            code += code % 2  # and here at an odd one
        small += chr(code)
    return small.replace("İ", "i").replace("Ÿ", "ÿ")
