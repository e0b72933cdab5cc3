import io
import logging

import pytest

from bot.runtime.logs import guard_logs
from bot.store.database import StoreError
from engines import Phrase, Refusal

TOKEN, PASSWORD, CARD = "not.a.token", "p@ss word", "khartoum"


@pytest.fixture
def written(monkeypatch):
    stream = io.StringIO()
    root = logging.RootLogger(logging.DEBUG)
    root.addHandler(logging.StreamHandler(stream))
    monkeypatch.setattr(logging, "root", root)
    monkeypatch.setattr(logging.Logger, "manager", logging.Manager(root))
    guard_logs(TOKEN, "postgresql://me:p%40ss%20word@127.0.0.1/games")
    return stream.getvalue


def test_tokens_and_passwords_are_hidden(written):
    logging.getLogger("bot").info("%s, %s, /webhooks/12/abc/messages", TOKEN, PASSWORD)
    assert written() == "[hidden], [hidden], /webhooks/12/[hidden]/messages\n"


def test_a_bug_is_logged_with_its_place_and_its_cause_but_not_the_card(written):
    try:
        try:
            {}[CARD]
        except KeyError as error:
            raise StoreError("full") from error
    except StoreError:
        logging.getLogger("bot").exception("A move failed")
    assert all(each in written() for each in ("{}[CARD]", "KeyError", "StoreError: full"))
    assert CARD not in written()


def test_a_refusal_is_logged_without_its_details(written):
    logging.getLogger("bot").info("Refused: %s", Refusal(Phrase("not-held", card=CARD)))
    assert written() == "Refused: not-held\n"


def test_a_task_that_failed_unseen_does_not_quote_its_error(written):
    error = KeyError(CARD)
    logging.getLogger("asyncio").error(f"Never retrieved\nfuture: {error!r}", exc_info=error)
    assert "Never retrieved" in written()
    assert CARD not in written()


def test_libraries_do_not_echo_what_they_carry(written):
    for name in ("discord.http", "aiosqlite"):
        logging.getLogger(name).debug(CARD)
    assert written() == ""
