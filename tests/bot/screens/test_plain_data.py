"""A screen, pictures and all, can be handed to another process."""

import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor
from io import BytesIO

import pytest
from PIL import Image

from bot.catalogue import all_presenters
from bot.pools.render import render
from bot.screens import ending, messages, reference
from bot.screens.board import board_screen
from bot.screens.panel import panel_screen
from bot.screens.scene import Scene
from bot.tables import play, seating
from bot.tables.history import turn_ends
from bot.tables.recap import Recap
from engines import GAME_IDS
from tests.support.tabletop import Tabletop

PRESENTERS = all_presenters()


def screens_of(game):
    table, presenter = Tabletop(game).start(), PRESENTERS[game]
    for _ in range(2):
        table.do(lambda match: play.play_default(match, min(match.asked()), "timeout"))
    recap = Recap.of(table.read(), table.entries, 0)
    seated = Scene(table.read(), presenter, "ja", 1)
    yield board_screen(Scene(table.read(), presenter, "ja"), recap)
    yield panel_screen(seated, 1, recap)
    yield messages.hand_screen(seated)
    last_topic = presenter.topics(seated.voice, seated.view)[-1]
    yield reference.rules_screen(presenter, "ja", seated.view, 0, last_topic)
    table.do(seating.abandon)
    over = Scene(table.read(), presenter, "ja")
    ends = turn_ends(table.entries)
    yield ending.final_screen(over, table.entries, [*ending.course(over, ends)], first_turn=0)
    yield ending.animation_screen(over, table.entries, ends, 10**7)


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_screen_survives_pickling_and_holds_no_state(game):
    for screen in screens_of(game):
        data = pickle.dumps(screen)
        assert pickle.loads(data).digest == screen.digest
        assert b"State" not in data


def test_another_process_draws_every_kind_of_picture():
    pictures = [picture for screen in screens_of("immune") for picture in screen.pictures]
    kinds = {type(picture.drawing): picture.drawing for picture in pictures}
    assert len(kinds) == 5
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        for drawing in kinds.values():
            data = pool.submit(render, PRESENTERS, drawing).result()
            assert data == render(PRESENTERS, drawing)
            assert Image.open(BytesIO(data)).width > 100
