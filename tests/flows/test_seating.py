"""Seating a game, changing its seats in its course, and names."""

from itertools import permutations

import pytest

from box import BLUES, BOARDS, EVERY_HAND, GREENS, HANDS, ONE_BUTTON, Box
from dgtj.lib.scorekeeper.input.controls import SPARE_KEYS

FAMILY = ["Ann", "Bo", "Cy", "Di"]


def names(box):
    return box.dump()["names"]


def under_way(**settings):
    """It is Ann's second turn."""
    box = Box(players="Ann,Bo", step_ms=10, **settings)
    for dice in (BLUES, GREENS):
        box.roll(dice)
        box.stop()
    return box


def in_players(box, *labels):
    box.open_menu()
    box.choose("Players", *labels)


def back_to_game(box):
    box.choose("Done", "Done", "Back to game")


def spell(box, keys):
    """By stepping to each key: straight there with a knob, or else by its row."""
    for key in keys:
        rows = box.shown.keys
        row = next(number for number, keys in enumerate(rows) if key in keys)
        if box.has_knob:
            every = sum(rows, [])
            box.step_to(every.index(key), len(every))
        else:
            if box.shown.column < 0:
                box.step_to(row, len(rows))
            box.step_to(rows[row].index(key), len(rows[row]))


def key_in(box, name):
    """On a keypad, with a pause between two letters of one key."""
    last = None
    for letter in name.upper():
        key, presses = divmod(ord(letter) - ord("A"), 3)
        box.run(1100 * (key == last))
        for _ in range(presses + 1):
            box.tap(SPARE_KEYS[key])
        last = key
    box.tap()


@EVERY_HAND
@pytest.mark.parametrize("row, total", [("Add a player", 0), ("Add level with last", 800)])
def test_a_latecomer_sits_last_in_the_round(hands, row, total):
    box = under_way(**hands)
    in_players(box, row, "Pick a name", "Fox")
    back_to_game(box)
    assert box.shown.totals == [3500, 800, total] and list(box.shown.names) == ["Ann", "Bo", "Fox"]
    box.power_cut()
    for seat in (0, 1, 2, 0):
        assert box.game.player == seat
        box.play_turn()


@EVERY_HAND
@pytest.mark.parametrize("yes", [False, True])
def test_someone_who_leaves_in_their_own_turn_forfeits_it(hands, yes):
    box = under_way(**hands)
    if hands != ONE_BUTTON:  # whose hold, once the dice are down, is STOP
        box.roll(BLUES)
    in_players(box, "1  Ann", "Remove")
    box.answer(yes)
    if yes:
        assert box.shown.kind == "scores" and box.dump()["dice"] == []
    box.power_cut()
    assert (names(box), box.game.totals) == ((["Bo"], [800]) if yes else (["Ann", "Bo"], [3500, 800]))


def test_a_turn_goes_on_under_its_own_name_when_an_earlier_seat_leaves():
    box = Box(players="Ann,Bo,Cy")
    box.play_turn()
    box.roll(BLUES)
    in_players(box, "1  Ann", "Remove")
    box.answer(True)
    assert box.shown.names[box.shown.seat] == "Bo" and box.dump()["board"] == {"blue": 2}
    box.stop()
    assert box.game.totals == [3500, 0]


@EVERY_HAND
def test_a_player_is_renamed_and_keeps_the_score(hands):
    box = under_way(**hands)
    in_players(box, "2  Bo", "Type a name")
    spell(box, [*"ZOEX", "delete", *["accent"] * 4, "done"])
    back_to_game(box)
    box.power_cut()
    assert names(box) == ["Ann", "Zoë"] and box.game.totals == [3500, 800]


@pytest.mark.parametrize(
    "hands, mid_turn",
    [(hands, False) for hands in HANDS.values()]
    + [(hands, True) for hands in HANDS.values() if hands != ONE_BUTTON],
)
def test_a_seat_is_handed_to_a_bot_and_taken_back(hands, mid_turn):
    box = under_way(**hands)
    if mid_turn:
        box.roll(GREENS + " go")
    in_players(box, "1  Ann", "Played by")
    back_to_game(box)
    box.wait_until(lambda: box.game.turns == 3)
    box.settle()
    box.power_cut()
    box.play_turn()
    if mid_turn:
        box.fix(GREENS)
        box.wait_until(lambda: box.game.turn.faces)
        box.settle()
    totals, drawn = list(box.game.totals), box.dice.drawn
    in_players(box, "1  EasyBot", *["Played by"] * 4)
    back_to_game(box)
    box.run(20_000)
    assert names(box) == ["Ann", "Bo"] and (box.game.totals, box.dice.drawn) == (totals, drawn)
    box.play_turn()
    assert box.game.turns == 5


def test_a_bot_that_is_swapped_in_mid_turn_plays_on_as_the_new_one():
    box = Box(players="bot:easy,Bo")
    box.fix(GREENS)
    box.wait_until(lambda: any(box.placed))
    in_players(box, "1  EasyBot", "Played by")
    back_to_game(box)
    box.play_turn()
    assert box.game.turns == 1 and names(box) == ["CasualBot", "Bo"]


@EVERY_HAND
def test_a_head_start_counts_at_once_and_is_remembered_with_the_name(hands):
    box = under_way(**hands)
    in_players(box, "2  Bo", "Head start")
    box.enter_number(2000)
    back_to_game(box)
    assert box.shown.totals == [3500, 2800]
    box.power_cut()
    box.open_menu()
    box.choose("Who plays?", "Bo", "Ann", "Start")
    box.answer(True)
    assert names(box) == ["Bo", "Ann"] and box.shown.totals == [2000, 0]


@pytest.mark.parametrize("hands", [{}, {"board": "macropad"}, {"mode": "scan"}])
def test_a_helped_seat_has_its_dice_placed_while_the_others_choose(hands):
    box = Box(players="Ann,Bo", step_ms=10, **hands)
    in_players(box, "2  Bo", "Place their dice")
    back_to_game(box)
    box.power_cut()
    for board in ({}, {"green": 2, "blue": 1}):
        box.roll(GREENS + " go")
        assert box.dump()["board"] == board
        box.stop()
    assert box.game.totals == [800, 800]


def after_a_game(**settings):
    box = Box(players=",".join(FAMILY), target=100, rules="simple", step_ms=20, **settings)
    box.roll(BLUES)
    box.stop()
    return box


@pytest.mark.parametrize("order", list(permutations(FAMILY))[::-5])
def test_four_known_players_are_seated_in_any_order_in_fifteen_presses(order):
    box = after_a_game()
    box.tap()
    box.presses = 0
    box.hold("place")
    box.choose(*order)
    box.tap("stop")
    assert names(box) == list(order) and box.presses <= 15


def test_names_of_an_earlier_game_come_first_even_after_a_power_cut():
    box = after_a_game()
    box.open_menu()
    box.choose("Who plays?", "No name", "Start")
    box.power_cut()
    box.hold("place")
    assert list(box.rows)[:4] == FAMILY


def test_a_child_picks_a_short_name_and_a_bot():
    box = Box()
    box.hold("place")
    box.choose("Short names", "Fox", "Short names", "Cat", "Remove Cat")
    box.choose("Computer player", "Casual bot")
    box.tap("stop")
    assert box.app.state.setup.players == ["Fox", "bot:casual"]


def test_seating_asks_before_it_ends_a_game_and_can_be_cancelled():
    box = Box()
    box.roll(BLUES)
    box.open_menu()
    box.choose("Who plays?", "No name", "Start")
    box.answer(False)
    box.choose("Cancel", "Back to game")
    assert box.shown.kind == "turn" and len(box.game.totals) == 2


def test_six_is_the_most_that_are_seated():
    box = Box()
    box.hold("place")
    box.choose(*["No name"] * 6)
    assert list(box.rows) == ["Start", "Remove P6", "Cancel"] and box.shown.cursor == 0
    box.tap()
    in_players(box)
    assert "Add a player" not in box.rows


def test_a_new_game_s_players_are_named_reordered_and_made_bots():
    box = Box()
    box.open_menu()
    box.choose("New game", "Names and bots", "2  P2", "Type a name")
    spell(box, [*"AL_B", "done"])
    box.choose("Move up", "Done", "Add a player", "3  P3", "Played by", "Played by", "Done")
    box.choose("Add a player", "2  P1", "Remove", "Done", "Start")
    box.power_cut()
    assert names(box) == ["Al B", "CasualBot", "P4"]


@pytest.mark.parametrize(
    "players, seat, name",
    [
        ("bot:hard,Ann", "1  HardBot", "P1"),
        ("Ann,bot:hard,P3", "2  HardBot", "P2"),
        ("P2,bot:hard,P3", "2  HardBot", "P4"),
    ],
)
def test_a_person_in_a_bot_s_seat_takes_its_number_if_that_is_free(players, seat, name):
    box = Box(players=players)
    box.open_menu()
    box.choose("New game", "Names and bots", seat, "Played by")
    assert box.shown.title == name


def test_four_new_names_take_forty_presses_of_a_keypad():
    box = Box(board="macropad")
    box.hold("place")
    for name in FAMILY:
        box.choose("Type a name")
        key_in(box, name)
    box.tap("stop")
    assert names(box) == FAMILY and box.presses <= 40


def test_the_keypad_s_tenth_key_deletes_and_a_name_stops_at_sixteen_letters():
    box = Box(board="macropad")
    box.hold("place")
    box.choose("Type a name")
    for key in ["go", "to"] * 9 + ["die7", "jail"]:
        box.tap(key)
    assert box.shown.text == "Adadadadadadadag"


def type_name(box, text):
    box.choose("Type a name")
    box.type_text(text)
    box.run(100)


@BOARDS
@pytest.mark.parametrize(
    "typed, player",
    [
        ("émile\r", "Émile"),
        ("Zoe\u0308\n", "Zoë"),
        ("Box\x7f 2\r", "Bo 2"),
        ("bot hard\r", "bot:hard"),
    ],
)
def test_a_name_can_be_typed(board, typed, player):
    box = Box(board=board)
    box.hold("place")
    type_name(box, typed)
    box.tap("stop")
    assert box.app.state.setup.players == [player] and not box.takes_text


@pytest.mark.parametrize(
    "typed, cause",
    [("Иван", "Latin"), ("ANN", "already"), ("x" * 99, "16"), ("Bo,Cy", "comma")],
)
def test_a_name_that_cannot_be_used_is_refused_in_a_sentence_and_can_be_tried_again(typed, cause):
    box = Box()
    box.hold("place")
    type_name(box, "Ann\r")
    type_name(box, typed + "\r")
    refusal = box.shown.refusal
    assert box.says(refusal) and cause in refusal and refusal[0].isupper() and refusal[-1] == "."
    box.type_text("Bo\r")
    box.run(100)
    box.tap("stop")
    assert names(box) == ["Ann", "Bo"]
