"""The advisor's jobs, and the coach's tallies."""

import pytest

from rules import CLASSIC
from scorekeeper import memory
from scorekeeper.state import seating
from storage.rig import GREENS, Bare


def short_of_memory(times, log):
    def job():
        log.append("begun")
        yield
        if log.count("begun") <= times:
            raise MemoryError
        log.append("done")

    return job


def test_a_job_that_runs_out_of_memory_is_begun_again_after_room_is_made(monkeypatch):
    box, log = Bare(), []
    monkeypatch.setattr(memory, "make_room", lambda: log.append("room"))
    box.advisor.think_about_roll(short_of_memory(1, log))
    box.think()
    assert log == ["begun", "room", "begun", "done"] and not box.advisor.jobs
    box.advisor.add(short_of_memory(4, []))
    with pytest.raises(MemoryError):
        box.think()


def test_a_job_that_finds_no_room_for_the_odds_does_without(capsys):
    box, given = Bare(), []

    def job():
        given.append(box.advisor.tables())
        if given[-1]:
            raise MemoryError
        yield

    box.advisor.add(job)
    box.think()
    assert all(given[:-1]) and given[-1] is None and "rule of thumb" in capsys.readouterr().out
    assert box.advisor.tables().opening == 2430


def test_edited_rules_are_told_from_a_damaged_table(monkeypatch, capsys):
    monkeypatch.setitem(CLASSIC.match, "purple", 5000)
    box = Bare(coach="true").roll(GREENS)
    said = capsys.readouterr().out
    assert "rules have changed" in said and "dgtj solve --drive" in said
    assert "damaged" not in said and "Deploy" not in said and box.advisor.tables() is None


def stopped_too_soon():
    """Ann's stop is judged once Bo's roll has made it final."""
    box = Bare(players="Ann,Bo,Cy", target=3000, coach="true").roll(GREENS).stop()
    assert not box.tallies
    assert box.roll(GREENS).tallies[0].lost > 1000
    return box


@pytest.mark.parametrize("is_over", [False, True])
def test_off_and_on_again_keeps_the_tallies(is_over):
    box = stopped_too_soon()
    if is_over:
        box.play_game()
    before = vars(box.tallies[0]).copy()
    box.moves.switch_coach()
    box = box.restarted()
    box.moves.switch_coach()
    assert vars(box.restarted().tallies[0]) == before and box.moves.coach


def test_turns_played_without_the_coach_are_left_out():
    box = stopped_too_soon()
    box.moves.switch_coach()
    box.stop().moves.switch_coach()
    tallies = box.restarted().tallies.values()
    counted = [(tally.turns_before, tally.points_before, tally.lost) for tally in tallies]
    assert counted == [(1, 800, 0), (0, 0, 0), (0, 0, 0)]  # Bo's stop has yet to be judged


def test_a_tally_follows_its_player_when_another_leaves():
    box = stopped_too_soon().stop()
    seating.remove_player(box.state, 0)
    assert list(box.roll(GREENS).restarted().tallies) == [0]
    assert box.state.names[0] == "Bo"
