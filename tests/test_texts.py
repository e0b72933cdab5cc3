"""Every text exists in both languages."""

import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast

from bot.catalogue import all_presenters
from bot.screens.scene import TEXTS
from renderers.core.texts import load_texts

ROOT = Path(__file__).parents[1]
FOLDERS = [f.parent for package in ("bot", "renderers") for f in (ROOT / package).rglob("en.ftl")]


@cache
def texts(file):
    source = file.read_text("utf-8")
    entries = FluentParser().parse(source).body
    assert not [entry for entry in entries if isinstance(entry, ast.Junk)]
    messages = [entry for entry in entries if isinstance(entry, ast.Message)]
    assert len({message.id.name for message in messages}) == len(messages)
    return {m.id.name: source[m.value.span.start : m.value.span.end] for m in messages}


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: str(folder.relative_to(ROOT)))
def test_japanese_has_every_english_text_and_none_is_left_in_english(folder):
    english, japanese = texts(folder / "en.ftl"), texts(folder / "ja.ftl")
    # Japanese alone may reword a text of the package that this one builds on.
    shared = {key for other in FOLDERS for key in texts(other / "en.ftl")}
    assert english.keys() <= japanese.keys() <= shared
    for key, text in japanese.items():
        words = re.findall("[a-z]{3,}", re.sub(r"\{.*?(\}|->)|\[.*?\]|`.*?`", "", text))
        assert text.isascii() is False or len(words) < 3, key


def test_every_refusal_that_the_bot_can_give_has_a_text():
    sources = (f.read_text("utf-8") for p in ("bot", "cogs") for f in (ROOT / p).rglob("*.py"))
    keys = {f"deny-{key}" for source in sources for key in re.findall(r'deny\("([\w-]+)"', source)}
    assert len(keys) > 30
    assert keys <= load_texts("en", TEXTS).keys


def test_no_game_takes_a_key_that_the_table_uses():
    core = load_texts("en", ()).keys
    for presenter in all_presenters().values():
        assert load_texts("en", presenter.packages).keys & load_texts("en", TEXTS).keys == core
