"""Nothing overlaps or is cut off: `Box` checks every frame, so these only have to reach the worst."""

import pytest

from box import BLUES, GREENS, JAIL, ONE_BUTTON, Box
from dgtj.lib.scorekeeper.render import canvas as fonts

NAMES = (
    "Al",
    "Grandpa",
    "Margaret",
    "Annabelle",
    "Bartholomew",
    "Maximiliana Wood",
    "Wmwmwmwmwmwmwm",
)


@pytest.mark.parametrize(
    "players, board", [(n, "pico") for n in (1, 2, 4, 5, 6)] + [(2, "macropad"), (6, "macropad")]
)
@pytest.mark.parametrize("name", NAMES)
def test_names_and_six_digit_totals_are_shown_whole(name, players, board):
    names = [name] + [name[:-1] + last for last in "fghij"[: players - 1]]
    box = Box(board=board, players=",".join(names), target=900000, may_cut=["  Wmw"], step_ms=25)
    box.game.totals[:] = [898800] + [880000] * (players - 1)
    for player in range(players):
        box.roll("green blue bulb blue faucet green red go to")
        assert names[player] in box.text() and box.says(str(box.game.totals[player]))
        assert box.says("Out of reach") == (player > 0)
        box.roll(JAIL) if player == 2 else box.stop()
        assert box.game.winners or set(names) <= set(box.text())
    box.tap("place")
    assert box.game.winners and all(box.says(name) for name in names)
    box.tap("stop")
    box.open_menu()
    if players == 2:
        assert "Score sheet" in list(box.tour_menu())


def test_the_widest_name_is_shortened_and_never_overlaps():
    players = ",".join("W" * 15 + last for last in "MNOQUW")
    box = Box(players=players, target=900000, may_cut=["WWW"], step_ms=25)
    box.game.totals[:] = [898800] * 6
    box.play_game()
    assert box.says("WWWWWWWWWWWW..")


def test_the_layout_check_can_fail():
    box = Box()
    box.canvas.text("over", 0, 0)
    box.canvas.text("beyond the edge", 100, 6)
    assert [clash[0] for clash in box.clashes][:2] == ["overlap", "cut off"]
    box.canvas.phrase(["far too long"], 20, 0, 3)
    assert ("no room for", "far too long") in box.clashes


def test_the_turn_score_is_at_least_sixteen_dots_high():
    box = Box()
    box.roll(BLUES)
    picture = box.picture()
    assert sum(any(picture[y * 128 + 72 : y * 128 + 128]) for y in range(32)) >= 16


def test_accented_letters_have_their_own_glyphs():
    canvas = Box().canvas
    letters = "eëéèêEËÉnñoöøcçiïíłß¤"
    for font in (fonts.SMALL, fonts.BOLD, fonts.LARGE):
        assert len({b"".join(canvas.strips(letter, font)) for letter in letters}) == len(letters)
    assert canvas.strips("李", fonts.SMALL) == canvas.strips("¤", fonts.SMALL)


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
@pytest.mark.parametrize("dice", [GREENS, BLUES, "green blue bulb blue faucet green red"])
def test_one_button_s_line_has_room_for_how_the_game_would_end(language, dice):
    box = Box(language=language, target=3000, **ONE_BUTTON)
    box.roll(BLUES)
    box.stop()
    box.roll(dice)
    assert box.shown.actions["stop"].label in box.text()
