"""In every game, every legal move can be reached by tapping, on screens that Discord accepts."""

from collections import defaultdict
from functools import partial
from itertools import chain, combinations, count, islice
from random import Random

import pytest

from bot.controls import MakeMove, decode, encode
from bot.discord_io import payload
from bot.screens.layout import alone, as_groups, overflow, sections
from bot.screens.panel import move_picker, panel_screen
from bot.screens.scene import Scene, speak
from bot.screens.screen import MAX_TEXT, Button, Menu, length
from bot.tables.lobby import new_table
from bot.tables.match import Match
from bot.tables.pace import PACES
from bot.tables.player import Person, Player
from bot.tables.recap import Recap
from bot.tables.table import Place, Status
from engines import Move, random_move
from engines.iberia.board import BOARD, SOLID, route
from renderers import LANGUAGES, load_presenter
from tests.bot.screens.panels import scene_at
from tests.cogs.nim.handfuls import handfuls
from tests.engines.rules import position
from tests.engines.suite import random_game
from tests.support.limits import check_message
from tests.support.rig import control_in, next_tap, options_in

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
    assert length(screen.text) <= MAX_TEXT
    components = payload.view(screen).to_components()
    check_message({"components": components})
    effects = defaultdict(set)
    for row in screen.rows:
        for button in row.options if isinstance(row, Menu) else row:
            effects[button.label.strip("🔒…")[:80], button.note].add(button.control)
    assert [label for label, controls in effects.items() if len(controls) > 1] == []
    for row in screen.rows[:-1]:
        assert isinstance(row, Menu) or not any(map(overflow, row)), row
    return options_in(components)


def tap_out(scene, seat, words):
    """The screens on the way to a move."""
    place, tried, screens = ((), 0), set(), []
    while True:
        screens.append(panel_screen(scene, seat, Recap([], {}), *place))
        click = control_in(next_tap(checked_options(screens[-1]), words, tried))
        prefix = decode(click.words, partial(scene.match.next_words, seat))
        if click.action == "move":
            assert prefix == words
            return screens
        place = (prefix, click.section)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "players", "options"), SETUPS)
async def test_random_legal_moves_are_reachable(game, players, options, language):
    presenter, random, reached = load_presenter(game), Random(language), 0
    games = (random_game(presenter.game, players, options, seed) for seed in count())
    for state, *_ in islice(chain.from_iterable(games), 120):
        match = seated(presenter, state, options)
        seat = random.choice([seat for seat in state.seats if state.next_words(seat)[0]])
        words = state.canonical(random_move(state, seat, random))
        if not match.next_words(seat, words)[1]:
            continue
        tap_out(Scene(match, presenter, language, seat), seat, words)
        reached += 1
    assert reached > 60


def scene_of(presenter, position=None):
    state = presenter.game.begin(2, {}, 0, position).state
    return Scene(seated(presenter, state, {}), presenter, "en", 1)


@pytest.mark.parametrize(
    ("members", "least", "most"), [("abcdefg", 5, 5), ("aabc", 1, 2), ("aab", 2, 2), ("abc", 2, 9)]
)
async def test_every_set_is_one_menu_and_fewer_need_a_confirmation(members, least, most):
    scene, most = scene_of(handfuls(members, least, most)), min(most, len(members))
    for size in range(least, most + 1):
        for chosen in combinations(members, size):
            first, *confirmation = tap_out(scene, 1, ("take", *chosen))
            assert (first.rows[0].least, first.rows[0].most) == (least, most)
            assert len(confirmation) == (size < most)
            for screen in confirmation:
                assert f"only {size} of the {most}" in screen.text
                assert (*(o.label for o in screen.rows[0].options if o.selected),) == chosen


async def test_a_set_too_large_for_one_menu_is_picked_in_any_order_and_the_last_plays_nothing():
    members = [f"stone{number}" for number in range(10, 70)]
    scene = scene_of(handfuls(members, 1, 2))

    def options(*prefix):
        screen = panel_screen(scene, 1, Recap([], {}), prefix)
        checked_options(screen)
        return {o.label: o.control for row in screen.rows[:-1] for o in row.options}

    assert options()["stone69…"].action == "browse"
    second = options("take", "stone69")
    assert len(second) == 59
    assert second["stone10"] == MakeMove(*scene.stamp(1), encode(["take", "stone10", "stone69"]))
    assert "only 1 of the 2" in tap_out(scene, 1, ("take", "stone69"))[-1].text


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_card_to_discard_is_not_mistaken_for_the_same_card_to_play(language):
    presenter = load_presenter("pandemic")
    hand = ["forecast", "lima", "osaka", "paris", "cairo", "delhi", "essen"]
    position = {"seats": {"1": {"hand": hand}}, "player_deck": ["milan", "tokyo", "..."]}
    state = presenter.game.begin(2, {}, 0, position).state.apply(Move(1, ("end",))).state
    while not state.next_words(1, ("discard",))[0]:
        [decision] = state.decisions()
        state = state.apply(Move(decision.seat, decision.default)).state
    scene = Scene(seated(presenter, state, {}), presenter, language, 1)
    assert len(tap_out(scene, 1, ("discard", "forecast"))) == 1


def test_what_a_phone_would_cut_off_goes_in_a_menu_and_the_rest_keep_their_order():
    wide = Button("船：サンティアゴ", "wide", note="サラゴサを捨てる、ほか")
    usual, rest = [wide, Button("Drive", "drive")], [Button("End", "end")]
    rows = as_groups(speak("en"), usual, rest, rows=4)
    assert rows == [usual[1:], Menu("Other moves", [wide]), rest]


def test_a_lone_button_gives_up_its_words_before_its_cost():
    button = alone(speak("en"), Button("Ship: Santiago de Compostela", "", note="discard Zaragoza"))
    assert button.label == "Ship: Santiago de… (discard Zaragoza)"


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


def test_the_likeliest_stops_of_a_long_railway_are_buttons_above_the_menu_of_the_rest():
    line, rails = ["madrid"], []
    for city in line:
        for near in BOARD.neighbours[city]:
            if near not in line and len(rails) < 20 and route(city, near) in SOLID:
                line.append(near)
                rails.append(sorted([city, near]))
    state = position("iberia", {"city": "madrid"}, {}, rails=rails, cubes={line[-1]: {"red": 3}})
    picker = move_picker(scene_at("iberia", state.state, 1), 1)
    *buttons, menu = picker.choices(("train",)).rows
    offered = [button.control for row in buttons for button in row]
    assert picker.play(("train", line[-1])) in offered
    assert len(offered) + len(menu.options) == len(rails)
