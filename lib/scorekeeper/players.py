"""Who sits at the table: a player is a person's name, or "bot:" and a level."""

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
    """What the screen calls each player: "bot:hard" is HardBot. Twins get their seat's number."""
    names: list[str] = []
    people = [folded(player) for player in players if player not in BOTS]
    taken: list[str] = []
    for seat, player in enumerate(players):
        level = bot_level(player)
        name = stem = capitalised(level) + "Bot" if level else player
        if level and (players.count(player) > 1 or folded(name) in people) or folded(name) in taken:
            number = seat + 1
            while name == stem or folded(name) in people + taken:
                name = stem[: LONGEST_NAME - 2] + str(number)
                number += 1
        names.append(name)
        taken.append(folded(name))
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


def capitalised(name: str) -> str:
    """With a capital first letter, the same on the board as on a computer."""
    first = name[:1]
    if first and is_latin(first):
        for code in (ord(first) - 0x20, ord(first) - 1, ord("Ÿ")):  # where its capital may be
            if chr(code) != first and folded(chr(code)) == first:
                return chr(code) + name[1:]
    return name
