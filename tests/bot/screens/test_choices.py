"""In every game, every legal move can be reached by tapping, on screens that Discord accepts."""

from functools import partial
from itertools import chain, count, islice
from random import Random

import pytest

from bot.controls import decode, encode, parse
from bot.screens.layout import sections
from bot.screens.panel import panel_screen
from bot.screens.scene import Scene
from bot.screens.screen import MAX_ROWS, MAX_TEXT, MENU_SIZE, ROW_WIDTH, Button, Menu, length
from bot.tables.lobby import new_table
from bot.tables.match import Match
from bot.tables.pace import PACES
from bot.tables.player import Person, Player
from bot.tables.recap import Recap
from bot.tables.table import Place, Status
from engines import random_move
from renderers import LANGUAGES, load_presenter
from tests.engines.suite import random_game
from tests.support.rig import next_tap

SETUPS = [
    ("pandemic", 4, {"roles": ["dispatcher", "operations-expert", "researcher", "medic"]}),
    ("iberia", 5, {}),
    ("iberia", 4, {"roles": ["rural-doctor", "politician", "railwayman", "nurse"]}),
    ("pompeii", 5, {"volcano_god": True, "double_sided": True}),
    ("immune", 4, {}),
]


def seated(presenter, state, options):
    table = new_table(presenter.game, Place(guild=1, channel=2), "en", PACES["daily"], options, 0)
    table.players = [Player(person=Person(id=seat, name="W" * 32)) for seat in state.seats]
    table.status, table.version = Status.PLAYING, 9999
    for player in table.players:
        player.decision = 9999
    return Match(table, presenter.game, 0, current=state)


def checked_options(screen):
    rows = [row for row in screen.rows if row]
    assert length(screen.text) <= MAX_TEXT
    assert len(rows) <= MAX_ROWS
    options = []
    for row in rows:
        buttons = row.options if isinstance(row, Menu) else row
        assert len(buttons) <= (MENU_SIZE if isinstance(row, Menu) else ROW_WIDTH)
        shown = 100 if isinstance(row, Menu) else 80
        assert len({(b.label[:shown], b.note) for b in buttons}) == len(buttons), buttons
        options += [(button.label, str(button.control)) for button in buttons]
    controls = [control for _, control in options]
    assert len(set(controls)) == len(controls)
    assert max(map(len, controls)) <= 100
    return options


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "players", "options"), SETUPS)
def test_random_legal_moves_are_reachable(game, players, options, language):
    presenter, random, reached = load_presenter(game), Random(language), 0
    games = (random_game(presenter.game, players, options, seed) for seed in count())
    for state, *_ in islice(chain.from_iterable(games), 120):
        match = seated(presenter, state, options)
        seat = random.choice([seat for seat in state.seats if state.next_words(seat)[0]])
        words = random_move(state, seat, random).words
        if not match.next_words(seat, words)[1]:
            continue
        scene, place, tried = Scene(match, presenter, language, seat), ((), 0), set()
        while True:
            screen = panel_screen(scene, seat, Recap([], {}), *place)
            click = parse(next_tap(checked_options(screen), words, tried)[1])
            prefix = decode(click.words, partial(match.next_words, seat))
            if click.action == "move":
                break
            place = (prefix, click.section)
        assert prefix == words
        reached += 1
    assert reached > 60


def test_small_groups_share_menus_rather_than_cost_a_tap():
    groups = {f"Row {row}": [Button(f"{row}{n}", "") for n in range(6)] for row in range(1, 7)}
    menus = sections(groups, rows=4)
    assert [menu.placeholder for menu in menus] == [
        "Row 1 · Row 2 · Row 3 · Row 4",
        "Row 5 · Row 6",
    ]
    assert len(sections(groups, rows=6)) == 6


@pytest.mark.parametrize("game", sorted({game for game, *_ in SETUPS}))
def test_no_two_words_of_a_game_share_a_code(game):
    words = {*load_presenter(game).voice("en").vocabulary(), *map(str, range(20))}
    assert len({encode([word]) for word in words}) == len(words)
