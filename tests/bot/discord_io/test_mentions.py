"""A command that a text names becomes a mention, where Discord would answer a tap on one."""

import pytest

from bot.discord_io.mentions import Mentions
from bot.screens.scene import escape, speak
from bot.screens.screen import MAX_TEXT, length


def command(name, japanese, *options, kind=1):
    translations = {"name_localizations": {"ja": japanese}}
    return {"name": name, "type": kind, "options": [*options], **translations}


COMMANDS = [
    command("play", "プレイ", command("move", "手", kind=3)),
    command("new", "新規", command("nim", "ニム"), command("go", "囲碁")),
    command("table", "卓", command("resume", "再開"), *(command(c, c) for c in "abcde")),
    command("late", "遅刻"),
]


@pytest.fixture
def mentions():
    mentions = Mentions()
    mentions.learn(COMMANDS, {"play": 1, "new": 2, "table": 3})
    return mentions


@pytest.mark.parametrize(
    ("text", "sent"),
    [
        ("Use `/play`, or `/table resume`.", "Use </play:1>, or </table resume:3>."),
        ("`/卓 再開`", "`/卓 再開`（</table resume:3>）"),
        ("`/new`", "`/new` (</new nim:2>, </new go:2>)"),
        ("`/新規`", "`/新規`（</new nim:2>、</new go:2>）"),
    ],
)
def test_a_mention_is_in_english_and_of_a_command_that_can_be_run(mentions, text, sent):
    assert mentions.put_in(text) == sent


@pytest.mark.parametrize("text", ["`/table`", "`/late`", "`/play move`", "`/other`", "/play"])
def test_anything_else_stays_as_it_is(mentions, text):
    assert mentions.put_in(text) == text


def test_before_the_ids_are_known_nothing_changes():
    assert Mentions().put_in("`/play`") == "`/play`"


@pytest.mark.parametrize("quote", [escape, speak("en").name])
@pytest.mark.parametrize("typed", ["`/play`", "\\`/play`", "``/play``", "</play:1>"])
def test_a_users_own_text_never_becomes_a_mention(mentions, quote, typed):
    assert "</play:1" not in mentions.put_in(quote(typed))


def test_a_full_message_keeps_the_names_that_it_has_no_room_to_mention(mentions):
    sent = mentions.put_in("`/play` `/play`".ljust(MAX_TEXT - 3, "."))
    assert sent.startswith("</play:1> `/play`")
    assert length(sent) <= MAX_TEXT
