import re
from importlib.resources import files
from random import Random

import pytest
from PIL import ImageChops

from engines import parse_move, play_out
from engines.core.game import LEVELS
from engines.pompeii.board import COLUMNS, GATES, ROWS, SQUARES
from renderers import LANGUAGES, Overlay, load_presenter
from renderers.art.window import Window
from renderers.pompeii.picture.focus import FORMATS, gates_in_sight, window_for
from renderers.pompeii.picture.key import samples
from renderers.pompeii.picture.layout import LEGEND_TOP, box, gateway
from renderers.pompeii.picture.trails import trails
from tests.engines.pompeii.positions import (
    BOXED,
    GOD,
    TWO_FACED,
    erupting,
    escaping,
    running,
    settling,
    with_relatives,
)
from tests.renderers.suite import PresenterSuite, assert_all_differ

PRESENTER = load_presenter("pompeii")
ENGLISH = PRESENTER.voice("en", players={1: "Alice", 2: "Bob", 3: "Carol"})


class TestPompeii(PresenterSuite):
    presenter = PRESENTER
    setups = ((2, {}), (5, BOXED | TWO_FACED | GOD | {"meeples": True}))


@pytest.mark.parametrize("language", LANGUAGES)
class TestTexts:
    def test_every_phrase_in_the_engine_has_its_text(self, language):
        engine = files("engines.pompeii")
        modules = [*engine.iterdir(), *engine.joinpath("computer").iterdir()]
        source = "".join(path.read_text("utf-8") for path in modules if path.name.endswith(".py"))
        keys = set(re.findall(r'"((?:advice|audit|cost|refusal)-[a-z-]+)"', source))
        assert "advice-stay" in keys
        assert [key for key in keys if not PRESENTER.voice(language).has(key)] == []

    @pytest.mark.parametrize("level", LEVELS)
    def test_a_hint_is_one_line(self, language, level):
        game, voice = PRESENTER.game, PRESENTER.voice(language)
        for _, (state, _) in play_out(game, game.begin(3, None, 1), ["easy"] * 3, Random(0)):
            for seat in state.waiting_for:
                reason = game.advise(level, state.view(seat), [], Random(0)).reason
                assert len(voice.say(reason).splitlines()) == 1


def cost(game, move):
    return ENGLISH.say(game.state.describe(*parse_move(move)).cost)


def test_a_cards_label_counts_its_relatives():
    assert cost(with_relatives(pieces={"c3": [2, 2]}), "1 play 3 d3") == "brings 2 relatives"


@pytest.mark.parametrize(
    ("pieces", "harm"),
    [
        ({"a1": [1]}, "closes Porta Vesuvio"),
        ({"f1": [2, 2]}, "kills 2 of Bob's, closes Porta Vesuvio"),
        ({"f1": [1]}, "kills 1 of yours, closes Porta Vesuvio"),
        ({"f1": [1, 2, 3, 3]}, "kills 3 among Bob, Carol and 1 of yours, closes Porta Vesuvio"),
    ],
)
def test_a_tiles_label_says_what_it_would_destroy(pieces, harm):
    assert cost(escaping(pieces=pieces, lava={"g1": "scroll"}, players=3), "1 lava f1") == harm


def test_a_runs_labels_say_how_far_safety_is():
    game = running({"b5": [1, 2], "c5": [1]})
    assert (
        ENGLISH.say(game.state.describe(1, ("run", "b5")).preview) == "up to 2 steps, can get out"
    )
    assert cost(game, "1 run b5 out") == "saves a piece"
    assert cost(game, "1 run c5 b5") == "joins 2; out next run"
    assert cost(game, "1 run c5 d5") == "4 steps from safety"


def test_a_square_is_marked_and_grouped_by_its_row_and_a_way_out_marks_its_gate():
    state = running({"b5": [1, 2]}).state
    square, out = (state.describe(1, ("run", "b5", word)) for word in ("c4", "out"))
    assert (square.mark, square.group, out.mark) == ("c4", "row-4", "porta-marina")


def test_relatives_share_a_line():
    game = with_relatives(pieces={"c3": [2, 2]})
    game = game.then("1 play 3 c3", "1 relative d2", "1 relative e1")
    assert PRESENTER.tell(ENGLISH, game.events)[:2] == [
        "Alice played card 3 and settled on c3.",
        "👪 Relatives followed, to d2, e1.",
    ]


def test_so_do_those_who_die_together():
    game = escaping(pieces={"g1": [1, 2, 2], "a1": [1]}).then("1 lava g1")
    assert PRESENTER.tell(ENGLISH, game.events) == [
        "🔥 Alice laid scroll lava on g1.",
        "💀 It killed 1 of Alice's pieces, 2 of Bob's pieces.",
    ]


def test_a_hand_says_which_cards_are_wild_and_is_nobody_elses_to_see():
    state = settling({"hand": [4, 7]}, pieces={"f5": [2] * 3}, players=3, options=GOD).state
    assert PRESENTER.hand(ENGLISH, state.view(1)) == [
        "**Your cards, and their buildings:**",
        "🏠 **4** (grey): f3, g3",
        "🃏 **7**: wild, as its building is full",
    ]
    assert PRESENTER.hand(ENGLISH, state.view(3)) == PRESENTER.hand(ENGLISH, state.view(None)) == []


def board(game, **overlay):
    return PRESENTER.draw_board(ENGLISH, game.state.view(None), Overlay(**overlay))


def test_a_candidate_is_marked_on_its_own_square():
    changed = ImageChops.difference(board(settling()), board(settling(), candidates=("f4",)))
    assert changed.crop((0, 0, changed.width, LEGEND_TOP)).getbbox() == pytest.approx(
        box("f4", "f4"), abs=5
    )


def test_every_size_of_crowd_and_either_shape_of_piece_looks_different():
    squares = {
        board(escaping(pieces={"f4": [1] * count}, options={"meeples": meeples}))
        .crop(box("f4", "f4"))
        .tobytes()
        for count in range(1, 10)
        for meeples in (False, True)
    }
    assert len(squares) == 18


def shown(game, seat=1, **overlay):
    left, top, right, bottom = window_for(game.state.view(None), Overlay(**overlay), seat)
    return {column + row for column in COLUMNS[left:right] for row in ROWS[top:bottom]}


def test_a_close_up_widens_to_hold_its_candidates():
    random, game, widths = Random(0), escaping(), set()
    for _ in range(200):
        offered = random.sample(SQUARES, random.randint(1, 4))
        squares = shown(game, candidates=offered)
        assert squares >= {*offered}
        widths.add(len({column for column, _ in squares}))
    assert widths == {each.width for each in FORMATS}


def test_a_close_up_holds_a_gate_on_offer():
    assert all(square in shown(escaping(), candidates=(gate.id,)) for square, gate in GATES.items())


def test_with_nothing_on_offer_a_runner_sees_their_pieces_and_their_way_out():
    squares = shown(escaping(pieces={"c5": [1], "c4": [1], "k6": [2]}, runs={"left": 2}))
    assert {"c4", "c5", "a5"} <= squares
    assert "k6" not in squares


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_marks_are_alike(language):
    assert_all_differ(samples(), lambda kind: PRESENTER.voice(language)(f"key-{kind}"))


def test_a_close_up_holds_the_tile_that_cut_pieces_off():
    lava = dict.fromkeys(("a2", "b2", "d1"), "coin")
    game = escaping(pieces={"c1": [2], "i3": [1]}, lava=lava, bag=("coin", "...")).then("1 lava a1")
    assert {"a1", "c1", "i3"} <= shown(game, recent=game.events)


def test_a_gate_beyond_the_rim_is_not_in_the_legend():
    assert gates_in_sight(Window(1, 0, 5, 3)) == {"f1"}


def test_a_trail_goes_round_the_lava_that_was_there_and_under_what_came_later():
    pieces = {"f6": [1, 2, 2], "k6": [1]}
    game = running(pieces, lava={"e7": "mask", "f7": "mask"}, bag=("scroll", "mask", "..."))
    game = game.then("1 run f6 out")
    for each in (game, game.then("1 end", "2 lava g7")):
        [trail] = trails(each.events, each.state.view(None).city.ground)
        assert trail.squares == ["f6", "g6", "g7"]


def test_a_gate_that_closes_behind_a_saved_piece_shows_its_cross():
    game = running({"g1": [1, 1], "k6": [2]}, lava={"e1": "coin"}, bag=("scroll", "coin", "..."))
    game = game.then("1 run g1 out", "1 end", "2 lava f1")
    x, y = gateway(GATES["f1"])
    sign = x - 12, y - 12, x + 12, y + 12
    assert board(game, recent=game.events).crop(sign) == board(game).crop(sign)


@pytest.mark.parametrize(
    ("game", "verb", "key"),
    [
        (settling(), "play", "help-play"),
        (settling({"hand": [3, 7]}, pieces={"f5": [2, 2, 2]}), "play", "help-play-with-wild"),
        (erupting(pieces={"f5": [1]}), "lava", "help-lava-first"),
        (escaping(pieces={"f5": [1]}), "lava", "help-lava"),
        (
            escaping(pieces={"f5": [1]}, bag=("helmet/mask", "..."), options=TWO_FACED),
            "lava",
            "help-lava-two-faced",
        ),
        (settling(), "relative", "help-relative"),
        (settling(options=BOXED), "relative", "help-relative-boxed"),
        (settling(options=BOXED), "omen", "help-omen-boxed"),
    ],
    ids=("plain", "wild", "first", "later", "two-faced", "relative", "boxed", "boxed omen"),
)
def test_a_verbs_help_fits_the_card_the_tile_and_the_rules(game, verb, key):
    assert PRESENTER.help(ENGLISH, game.state.view(1), 1, verb) == ENGLISH(key)


def test_a_relatives_label_counts_one_step_and_keeps_its_two_numbers_apart():
    labels = [ENGLISH("cost-home", joins=joins, steps=steps) for joins, steps in ((0, 1), (1, 2))]
    assert labels == ["1 step from safety", "joins 1; 2 steps from safety"]


@pytest.mark.parametrize(
    ("viewer", "key"),
    [(3, "status-god"), (1, "status-first-lava-under-god"), (None, "status-first-lava-under-god")],
)
def test_under_a_god_nobody_is_told_to_steer_lava_from_their_pieces(viewer, key):
    game = erupting(pieces={"f5": [1]}, players=3, options=GOD)
    assert PRESENTER.status(ENGLISH, game.state.view(viewer))[0] == ENGLISH(key)
