"""The values that were picked in a menu come to one control, or are refused."""

import pytest

from bot.controls import Browse, MakeMove, encode
from bot.discord_io import menus
from bot.screens.screen import Button, SetMenu
from engines import Refusal


def move(*words, decision=17):
    return MakeMove(7, 1, decision, encode(["take", *words]))


def browse(*words):
    return Browse(7, 1, 17, encode(["take", *words]), 0)


MENU = SetMenu("", [Button(word, move(word)) for word in "aabcdefghijk"], 1, 3, browse())
ID, VALUES = menus.custom_id(MENU, 0), menus.values(MENU)


@pytest.mark.parametrize(
    ("places", "control"),
    [
        ((11, 2, 0), move("a", "b", "k")),
        ((1, 3, 0), move("a", "a", "c")),
        ((10, 2), browse("b", "j")),
    ],
)
def test_members_are_merged_in_the_sets_own_order(places, control):
    assert menus.control_of(ID, [VALUES[place] for place in places]) == control


@pytest.mark.parametrize(
    ("clicked", "picked"),
    [
        (ID, []),
        (ID, VALUES[:4]),
        (ID, [VALUES[0]] * 3),
        (ID, [VALUES[0], f"2:{move('b', decision=16)}"]),
        (ID, [str(move("a"))]),
        (ID, [f"-1:{move('a')}"]),
        (ID, ["0:quit:7"]),
        (ID, [f"0:{MakeMove(7, 1, 17, encode(['end']))}"]),
        ("set-of:3:quit:7", VALUES[:1]),
        ("set-of", VALUES[:1]),
        ("menu:0", []),
        ("menu:0", VALUES[:1]),
    ],
)
def test_what_no_menu_could_send_is_stale(clicked, picked):
    with pytest.raises(Refusal, match="deny-stale"):
        menus.control_of(clicked, picked)
