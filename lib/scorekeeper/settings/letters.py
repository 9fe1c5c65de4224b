"""Spells a name in the letters that the screen has. The board has no `unicodedata`."""

from ..players import is_latin
from ..words import _

# Each combining accent, and then the letters that the screen has with it, each after its plain form.
ACCENTS = (
    "\u0300AÀEÈIÌOÒUÙaàeèiìoòuù \u0301AÁEÉIÍOÓUÚYÝaáeéiíoóuúyýCĆcćLĹlĺNŃnńRŔrŕSŚsśZŹzź "
    "\u0302AÂEÊIÎOÔUÛaâeêiîoôuûCĈcĉGĜgĝHĤhĥJĴjĵSŜsŝWŴwŵYŶyŷ \u0303AÃNÑOÕaãnñoõIĨiĩUŨuũ "
    "\u0304AĀaāEĒeēIĪiīOŌoōUŪuū \u0306AĂaăEĔeĕGĞgğIĬiĭOŎoŏUŬuŭ \u0307CĊcċEĖeėGĠgġIİZŻzż "
    "\u0308AÄEËIÏOÖUÜaäeëiïoöuüyÿYŸ \u030aAÅaåUŮuů \u030bOŐoőUŰuű "
    "\u030cCČcčDĎdďEĚeěLĽlľNŇnňRŘrřSŠsšTŤtťZŽzž \u0327CÇcçGĢgģKĶkķLĻlļNŅnņRŖrŗSŞsşTŢtţ "
    "\u0328AĄaąEĘeęIĮiįUŲuų "
)
# From each first code on, every character's base letter, or "?" where it has none.
BASE_LETTERS = {
    0x180: (
        "bBBb??OCcDDDd?EEEFfGG?IIKkl?MNnOOo??Pp?????tTtTUuUVYyZzZ??z??????????????????AaIiOoUuUuU"
        "uUuUueAaAaÆæGgGgKkOoOoZzj???Gg??NnAaÆæØøAaAaEeEeIiIiOoOoRrRrUuUuSsTt??HhNd??ZzAaEeOoOoOo"
        "OoYylntj??ACcLTsz??BUVEeJj?qRrYyaaabocddeeee???jgg?g?hh?ii?lll?mmmnn?o???rrrrrrr??s?j??t"
        "tuuvvwy?zzzz?????????jk?q?????????????hh"
    ),
    0x1E00: (
        "AaBbBbBbCcDdDdDdDdDdEeEeEeEeEeFfGgHhHhHhHhHhIiIiKkKkKkLlLlLlLlMmMmMmNnNnNnNnOoOoOoOoPpPp"
        "RrRrRrRrSsSsSsSsSsTtTtTtTtUuUuUuUuUuVvVvWwWwWwWwWwXxXxYyZzZzZzhtwyaſ??ß?AaAaAaAaAaAaAaAa"
        "AaAaAaAaEeEeEeEeEeEeEeEeIiIiOoOoOoOoOoOoOoOoOoOoOoOoUuUuUuUuUuUuUuYyYyYyYy????Yy"
    ),
}
# Each of these characters is followed by its spelling.
RESPELT = (
    "ǄDŽ ǅDž ǆdž ǇLJ ǈLj ǉlj ǊNJ ǋNj ǌnj ǱDZ ǲDz ǳdz ﬀff ﬁfi ﬂfl ﬃffi ﬄffl "
    "‘' ’' ‚' ʻ' ʼ' ′' “\" ”\" „\" ‐- ‑- ‒- –- —- −-"
)
UNPRINTABLE = "\x7f\ufffd\u2066\u2067\u2068\u2069"
FULL_WIDTH_OFFSET = 0xFEE0  # from ASCII to the forms that East Asian keyboards type


def spelt(name: str, any_letters: bool) -> str:
    """For a name that is not all ASCII."""
    result = ""
    for before, letter in zip(" " + name, name):
        code = ord(letter)
        # UTF-8 that an editor once took for Latin-1 turns ë into Ã«.
        is_garbled = before in "ÂÃÄÅ" and 0xA1 <= code <= 0xBF and letter not in "´»"
        if is_garbled or letter in UNPRINTABLE or 0xD800 <= code <= 0xDFFF:
            raise ValueError(_("A letter of the name is garbled, so type it again."))
        if any_letters or is_latin(letter):
            result += letter
        elif 0x300 <= code <= 0x33F:
            result = result[:-1] + _with_accent(before, letter, result[-1:])
        elif code not in (0x200C, 0x200D):  # these join letters, and have no width
            result += _base_letter(letter)
    if not (any_letters or is_latin(result)):
        raise ValueError(_("The screen has only Latin letters."))
    return result


def _with_accent(before: str, accent: str, so_far: str) -> str:
    """The accented letter if the screen has it, or else the plain one."""
    if so_far > "~" and so_far in ACCENTS:  # no letter of the screen's has two
        return ACCENTS[ACCENTS.index(so_far) - 1]
    rest = ACCENTS.partition(accent)[2].split(" ")[0].partition(before)[2]
    return rest[:1] if before <= "~" and rest else so_far


def _base_letter(letter: str) -> str:
    """For a character that the screen lacks. One that is not Latin comes back as it is."""
    code = ord(letter)
    for first, bases in BASE_LETTERS.items():
        if 0 <= code - first < len(bases) and bases[code - first] != "?":
            return bases[code - first]
    if ord("!") <= code - FULL_WIDTH_OFFSET <= ord("~"):
        return chr(code - FULL_WIDTH_OFFSET)
    return RESPELT.partition(letter)[2].split(" ")[0] or letter
