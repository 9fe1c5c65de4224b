import pytest
from hypothesis import given
from hypothesis import strategies as st

from hardware_rig import Rig

TEXT = st.lists(st.sampled_from("A1 [O\néŁễ🎲")).map("".join)


@pytest.fixture(scope="module")
def rig():
    return Rig()


def read(rig, *packets):
    text = ""
    for packet in packets:
        rig.world.typed += packet
        while rig.world.typed:
            text += rig.devices.keyboard.read()
    return text


@given(TEXT, st.integers(0, 20))
def test_text_arrives_whole_wherever_it_is_cut(rig, text, cut):
    data = text.encode()
    assert read(rig, data[:cut], data[cut:]) == text


@given(st.binary())
def test_no_noise_raises_or_spoils_what_follows(rig, noise):
    assert read(rig, noise, "Zoë".encode()).endswith("Zoë")


@pytest.mark.parametrize(
    "sent, text",
    [
        (b"", ""),
        (b"Ann\r\n", "Ann\r"),
        (b"a\x7f\x08", "a\x7f\x08"),
        (b"1\x1b[3~2\x1b[1;5C3\x1bOP4\x1b", "1234"),
        ("Zoë B".encode("latin-1"), "Zo B"),
        ("é".encode() * 300, "é" * 300),
    ],
)
def test_what_terminals_send(rig, sent, text):
    assert read(rig, sent) == text


def test_a_board_whose_console_is_switched_off_is_silent(board):
    board.load("hardware.keyboard").console = None
    keyboard = board.load("hardware.keyboard").Keyboard()
    assert keyboard.read() == ""
