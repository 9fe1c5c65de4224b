"""Joined modules do what their sources do, however those use their names."""

import re
from dataclasses import replace
from textwrap import dedent

import pytest

from dgtj.deploy.linking.linker import Plan, link
from dgtj.sim.machine import Machine

PLAN = Plan(groups=[["game.main"]], public=["game.main.main"])


def sources_of(**modules):
    return {f"game/{name}.py": dedent(text).encode() for name, text in modules.items()} | {
        "game/__init__.py": b""
    }


def printed(drive):
    console = []
    Machine(drive=drive | {"code.py": b"from game.main import main\nmain()"}, console=console.append)
    return console[:-1]


def joined(expected, plan=PLAN, **modules):
    """Checks that both forms print what is expected, and returns the joined text by path."""
    sources = sources_of(**modules)
    linked = link(sources, plan)
    assert printed(sources) == printed(linked) == [expected]
    return {path: source.decode() for path, source in linked.items()}


def test_like_names_of_two_modules_stay_apart():
    files = joined(
        "1 2 [3] 3",
        one="def value(): return 1\ndef len(_): return [3]",
        two="def value(): return 2\ndef size(): return len('abc')",
        main="""
        from . import one
        from .two import size, value as other
        def main(): print(one.value(), other(), one.len(0), size())
        """,
    )
    assert sorted(files) == ["game/__init__.py", "game/main.py"]


def test_no_local_name_captures_a_top_level_one():
    joined(
        "[7, 7] [1, 2] 8 9 7",
        one="items = [1, 2]\ndef seven(): return 7",
        main="""
        from .one import items, seven, seven as again
        class Box:
            seven = seven()
            def _private(self): return 9
            def get(self, make=again): return self._private(), make()
        def main():
            a = b = c = d = e = f = 1
            add = lambda seven: seven + a
            print([seven() for g in items], [items for items in items], add(Box.seven), *Box().get())
        """,
    )


def test_what_only_hints_use_leaves_nothing_behind():
    files = joined(
        "3",
        hints="try:\n from typing import TypeAlias\nexcept ImportError:\n TypeAlias = None",
        one='from .hints import TypeAlias\nPair: TypeAlias = "tuple[int, int]"',
        main="""
        from .one import Pair
        def main():
            pair: Pair = 1, 2
            print(sum(pair))
        """,
    )
    assert not re.search("typing|tuple", "".join(files.values()))


def test_constants_leave_no_name_behind():
    files = joined(
        "65 left a text that is too long to share 3",
        one="""
        WIDTH, SIDE = 128, "left"
        LONG = "a text that is too long to share"
        TWICE = 1
        TWICE += 2
        """,
        main="""
        from .one import LONG, SIDE, TWICE, WIDTH
        MIDDLE = WIDTH // 2 + 1
        def main(): print(MIDDLE, SIDE, LONG, TWICE)
        """,
    )
    assert "print(65, 'left', " in files["game/main.py"] and "WIDTH" not in files["game/main.py"]


def test_what_is_imported_late_or_is_dropped_keeps_its_file():
    files = joined(
        "main 5 4 6",
        replace(PLAN, is_dropped=lambda name: name == "game.brief"),
        shared="LIMIT = 4\ndef name(): return 'main'",
        late="from .shared import name\ndef ask(): return name()",
        brief="def five(): return 5",
        whole="SIX = 6",
        main="""
        from .brief import five
        from .shared import name
        def main():
            from . import whole
            from .late import ask
            from .shared import LIMIT
            print(ask(), five(), LIMIT, getattr(whole, "SIX"))
        """,
    )
    assert set(files) == {
        f"game/{name}.py" for name in ("__init__", "late", "brief", "whole", "main")
    }


def test_a_dropped_modules_short_texts_stay_out_of_the_table_of_names():
    files = joined(
        "once shared ('a pair', 'of texts')",
        replace(PLAN, is_dropped=lambda name: name == "game.brief"),
        brief="def say(): print('once', 'shared', ('a pair', 'of texts'))",
        main="from .brief import say\ndef main(word='shared'): say()",
    )
    assert "print(('once',)[0], 'shared', ('a pair', 'of texts'))" in files["game/brief.py"]


def test_a_load_by_name_follows_the_module_to_its_new_file():
    files = joined(
        "1 2",
        one="def first(): return 1",
        two="def second(): return 2",
        main="""
        from .one import first
        def load(*names):
            for name in names: __import__(name)
        def main():
            load("game.two", "game.one")
            from .two import second
            print(first(), second())
        """,
    )
    assert set(files) == {"game/__init__.py", "game/two.py", "game/main.py"}


def test_a_group_may_not_mix_what_is_dropped_with_what_stays():
    plan = Plan(groups=[["game.one", "game.main"]], is_dropped=lambda name: name == "game.one")
    with pytest.raises(ValueError, match="mixes"):
        link(sources_of(one="x = []", main="from .one import x"), plan)


def test_private_members_share_names_only_across_unrelated_classes():
    files = joined(
        "(1, 2, 'child') 3 4 Child",
        one="""
        class Parent:
            def __init__(self): self._first = 1
            def _who(self): return "parent"
            def who(self): return self._who()
        class Other:
            def __init__(self): self._peeked, self._named, self._third = 3, 4, 0
        """,
        main="""
        from .one import Other, Parent
        class Child(Parent):
            def _who(self): return "child"
            def all(self):
                self._second = 2
                return self._first, self._second, self.who()
        def main():
            print(Child().all(), Other()._peeked, getattr(Other(), "_named"), Child.__name__)
        """,
    )
    assert set(re.findall(r"\b_[a-z]+", files["game/main.py"])) == {"_peeked", "_named"}


def test_a_parameter_keeps_its_name_if_a_call_might_use_it():
    files = joined(
        "(1, 2, 3)",
        main="""
        from .one import three
        def main(): print(three(1, by_keyword=2, **{"by_text": 3}))
        """,
        one="""
        def three(by_place, by_keyword, by_text):
            return (lambda: by_place)(), by_keyword, by_text
        """,
    )
    assert "by_place" not in files["game/main.py"]


def test_no_f_string_is_left_for_the_compiler_to_misread():
    files = joined(
        "{'left'} 007   x",
        main="""
        SIDE, WIDTH = "left", 3
        def main(): print(f"{{{SIDE!r}}} {7:03d} {'x':>{WIDTH}}")
        """,
    )
    assert "'{{{!r}}} {:03d} {:>{}}'.format('left', 7, 'x', 3)" in files["game/main.py"]


@pytest.mark.parametrize(
    "text, cause",
    [
        ("def main():\n global count", "uses `global`"),
        ("from . import one\ndef main(): print(one)", "as a value"),
        ("from . import one\ndef main(): one.x = 1", "changes a name"),
        ("from .one import x\nclass Same: pass\ndef main(): pass", "Same has two meanings"),
    ],
)
def test_what_cannot_be_joined_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        link(sources_of(one="x = []\nclass Same: pass", main=text), PLAN)
