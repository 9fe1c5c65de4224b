"""The fake sector does what the Pico's does, since the other tests lean on it."""

import pytest

from storage.rig import Bare


@pytest.fixture
def flash():
    return Bare().flash


def test_only_writing_over_a_used_byte_erases_and_the_rest_is_written_back(flash):
    flash[0:2] = b"ab"
    flash[4000] = 7
    assert flash.erases == 0
    flash[1:3] = b"bc"
    assert (flash.erases, flash[0:4], flash[4000]) == (1, b"abc\xff", 7)


def test_a_write_can_tear_within_and_after_each_byte(flash):
    seen = []
    flash.on_progress = lambda: seen.append(flash[0:2])
    flash[0:2] = b"\0\0"
    assert seen == [b"\xaa\xff", b"\0\xff", b"\0\x55", b"\0\0"]


def test_an_erase_passes_through_noise_and_blank(flash):
    flash[0:100] = bytes(100)
    seen = []
    flash.on_progress = lambda: seen.append(flash[0:100])
    flash[0] = 1
    assert 0 < seen[0].count(0) < 100 and seen[1] == b"\xff" * 100


def test_a_slice_keeps_its_length(flash):
    with pytest.raises(ValueError):
        flash[4094:4097] = b"abc"
