"""The files in locale/, the tool that compiles them, and the firmware's reading of the result."""

import io
import shutil
from gettext import GNUTranslations

import pytest
from babel.messages.mofile import write_mo

from box import BLUES, GREENS, JAIL, Box
from dgtj.lib.scorekeeper.words import group_name
from dgtj.sim.profiles import deployed_files
from generate import ROOT, catalogues
from languages.walk import HANDS

FOLDER = catalogues.FOLDER
CODES = list(catalogues.read_all())
EVERY_LANGUAGE = pytest.mark.parametrize("language", CODES)
POLISH = """msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"

msgid "{count} player"
msgid_plural "{count} players"
msgstr[0] "{count} gracz"
msgstr[1] "{count} gracze"
msgstr[2] "{count} graczy"

msgid "Help"
msgstr "Pomoc"

#, fuzzy
msgid "Menu"
msgstr "Jadłospis"
"""  # noqa: E501


def words_of(box):
    return box.interpreter.modules["scorekeeper.words"]


@pytest.fixture
def locale(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "LOCALE", tmp_path)
    return tmp_path


def test_the_compiled_files_are_those_of_the_catalogues():
    committed = {FOLDER + file.name: file.read_bytes() for file in (ROOT / FOLDER).iterdir()}
    assert committed == catalogues.for_firmware(catalogues.read_all()), "run make words"


@EVERY_LANGUAGE
def test_the_firmware_finds_each_phrase_as_gettext_does(language):
    catalogue, file = catalogues.read(catalogues.LOCALE / f"{language}.po"), io.BytesIO()
    write_mo(file, catalogue)
    words, gettext = words_of(Box(language=language)), GNUTranslations(io.BytesIO(file.getvalue()))
    phrases = [one for one in catalogue if "'lib/" in str(one.locations)]
    assert len(phrases) > 300
    for phrase in phrases:
        if phrase.pluralizable:
            for count in (0, 1, 2, 21, 101, 1000):
                assert words.ngettext(*phrase.id, count) == gettext.ngettext(*phrase.id, count)
        elif phrase.context:
            key = phrase.context, phrase.id
            assert words.pgettext(*key) == gettext.pgettext(*key)
        else:
            assert words._(phrase.id) == gettext.gettext(phrase.id)
        assert len(words.phrases) <= words.PHRASES_KEPT
    assert words._("Not a phrase") == "Not a phrase"


@pytest.mark.parametrize(
    "saved", [POLISH, "\ufeff" + POLISH.replace("\n", "\r\n")], ids=["plain", "by Notepad"]
)
def test_a_new_language_is_one_file_with_plurals_of_its_own_and_english_for_the_rest(locale, saved):
    (locale / "pl.po").write_bytes(saved.encode())
    box = Box(drive=deployed_files() | catalogues.files())
    box.open_menu()
    box.choose("Language", "Polski")
    assert box.says("2 gracze")
    box.open_menu()
    assert box.shown.title == "Menu" and {"Pomoc", "New game"} <= set(box.rows)
    forms = [words_of(box).ngettext("{count} player", "", n)[8:] for n in (1, 5, 22, 101, 112, 1024)]
    assert forms == ["gracz", "graczy", "gracze", "graczy", "graczy", "gracze"]


def test_an_empty_file_is_filled_with_every_phrase_and_then_stays_as_it_is(locale):
    (locale / "it.po").touch()
    filled = catalogues.files()["locale/it.po"]
    assert b'msgid "New game"' in filled and b"nplurals=2; plural=(n != 1);" in filled
    (locale / "it.po").write_bytes(filled)
    assert catalogues.files()["locale/it.po"] == filled


@pytest.mark.parametrize(
    ("good", "bad", "complaint"),
    [
        ("Ziel {points}", "Ziel", "the same names in braces"),
        ("Ziel {points}", "Ziel {Punkte}", "the same names in braces"),
        ("Ziel {points}", "Ziel {points", "the same names in braces"),
        ("Nur noch STOP", "Nur noch HALT", "must say STOP"),
        ('"RAD"', '"DREHRÄDCHEN"', "only the capitals A to Z"),
        ('"Ge"', '"Gr"', 'two groups have the mark "Gr"'),
        ('"Ge"', '"Gel"', "takes two letters"),
        ('"Hilfe"', '"„Hilfe“"', "the screen cannot draw"),
        ('msgstr "Hilfe"', 'msgtsr "Hilfe"', "de.po cannot be read"),
        ("(n != 1)", "(n ist 1)", "de.po cannot be read"),
    ],
)
def test_a_slip_in_a_catalogue_is_named(locale, good, bad, complaint):
    text = (ROOT / "locale/de.po").read_text("utf-8")
    assert good in text
    (locale / "de.po").write_text(text.replace(good, bad), "utf-8")
    with pytest.raises(catalogues.BadCatalogue, match=complaint):
        catalogues.for_firmware(catalogues.read_all())


def test_a_file_that_is_misnamed_or_not_utf_8_is_named(locale):
    (locale / "de.po").write_text((ROOT / "locale/de.po").read_text("utf-8"), "utf-16")
    with pytest.raises(catalogues.BadCatalogue, match="de.po must be saved as UTF-8"):
        catalogues.read_all()
    shutil.move(locale / "de.po", locale / "German.po")
    with pytest.raises(catalogues.BadCatalogue, match="German.po must be named by"):
        catalogues.read_all()


@pytest.mark.parametrize("hands", HANDS.values(), ids=HANDS)
def test_the_menu_shows_the_way_to_each_language_and_the_choice_outlasts_the_power(hands):
    box = Box(**hands)
    box.open_menu()
    assert {"DE", "ES", "FR"} <= set(box.rows["Language"].split())
    box.choose("Language")
    assert {"English", "Deutsch", "Español", "Français"} <= set(box.rows)
    box.choose("Deutsch")
    assert box.says("2 Spieler")
    box.power_cut()
    box.open_menu()
    assert box.rows["Sprache"].startswith("EN ")
    box.choose("Sprache", "English")
    assert box.says("2 players")


def test_the_desktop_speaks_a_language_only_for_as_long_as_it_is_asked_to():
    assert group_name("green") == "Green"
    with catalogues.speaking("de"):
        assert group_name("green") == "Grün"
    assert group_name("green") == "Green"


def test_a_stored_game_opens_in_another_language():
    box = Box(language="de", players="Ann,bot:hard")
    box.roll(GREENS)
    other = Box(language="fr", players="Ann,bot:hard", prepare=box.hand_over_storage)
    assert other.dump()["dice"] == GREENS.split() and other.dump()["names"] == ["Ann", "HardBot"]
    assert box.says("2 × Grün") and other.says("2 × Vert")


@pytest.mark.parametrize(
    "damage", [None, lambda data: b"", lambda data: data[:4096], lambda data: data[:-1] + b"\xff"]
)
def test_a_missing_or_damaged_language_is_named_and_the_game_goes_on_in_english(damage):
    drive = dict(deployed_files())
    whole = drive.pop(FOLDER + "de.bin")
    box = Box(language="de", drive=drive | ({FOLDER + "de.bin": damage(whole)} if damage else {}))
    assert box.says("DGTJ_LANGUAGE") and box.says("de is missing or damaged")
    box.tap("stop")
    assert box.says("2 players")


def test_a_damaged_list_of_languages_leaves_the_setting_working():
    box = Box(language="de", drive=deployed_files() | {FOLDER + "names.txt": b"\xff\xfe\0"})
    assert box.says("2 Spieler")


def test_the_console_and_complaints_about_the_settings_stay_english():
    drive = {path: data for path, data in deployed_files().items() if not path.endswith(".odds")}
    english, german = (Box(language=code, target="x", drive=drive) for code in ("en", "de"))
    for box in (english, german):
        assert box.says("Give a whole number")
        box.wait_until(lambda box=box: box.shown.kind == "scores")
        box.roll(BLUES)
        box.stop()
        box.roll(JAIL)
    assert any("classic.odds is missing" in line for line in german.console)
    assert german.console == english.console


def test_a_notice_is_on_the_screen_in_the_language_of_the_box():
    drive = {path: data for path, data in deployed_files().items() if not path.endswith(".odds")}
    box = Box(language="de", drive=drive)
    box.wait_until(lambda: box.says("classic.odds fehlt"))
    assert box.shown.title == "Keine Chancentabelle"
