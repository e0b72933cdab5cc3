"""Whatever is typed or loaded is either understood, or refused with a reason in both languages."""

import json
from contextlib import contextmanager
from functools import cache, partial
from importlib.resources import files
from itertools import islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.controls import decode, encode, parse
from bot.screens.scene import speak
from bot.screens.typed import Play, example_line, interpret, suggestions
from engines import GAME_IDS, BadSetup, Move, Record, Refusal, parse_move, play_out, random_move
from renderers import LANGUAGES, Overlay, load_presenter
from tests.bot.screens.panels import scene_at
from tests.engines.suite import as_stored
from tests.support.fuzzing import damaged, fuzz, words

PLAYERS = 3
every_game = pytest.mark.parametrize("game", GAME_IDS)


@cache
def played(game):
    """(states, moves) of a game played well enough to reach its later phases."""
    rules = load_presenter(game).game
    opening = rules.begin(PLAYERS, {}, 1)
    steps = list(play_out(rules, opening, ["easy", "random", "easy"], Random(1)))
    return [opening.state, *(step.state for _, step in steps)], [str(move) for move, _ in steps]


@cache
def positions(game):
    return [as_stored(state.position()) for state in played(game)[0]]


def moments(game):
    """A state, and a seat that it awaits."""
    states = played(game)[0][:-1]
    return st.sampled_from([(state, seat) for state in states for seat in state.waiting_for])


@contextmanager
def or_refused(game, kind=Refusal):
    try:
        yield
    except kind as refusal:
        for language in LANGUAGES:
            reason = speak(language, load_presenter(game)).refusal(refusal)
            assert 0 < len(reason.encode("utf-16-le")) // 2 < 1900 and "\n" not in reason


def check_playable(game, options, opening):
    """What was accepted can be told, drawn, saved, loaded and played on."""
    presenter, state = load_presenter(game), opening.state
    view = state.view(1)
    voice = presenter.voice("en", view)
    assert presenter.status(voice, view) and presenter.details(voice, view)
    presenter.hand(voice, view)
    presenter.draw_board(voice, view, Overlay())
    steps = play_out(presenter.game, opening, ["random"] * state.players, Random(0))
    for later in (state, *(step.state for _, step in islice(steps, 30))):
        assert later.audit() == []
    loaded = presenter.game.begin(state.players, options, 0, as_stored(later.position())).state
    assert as_stored(loaded.position()) == as_stored(later.position())


@every_game
@fuzz
@given(data=st.data())
def test_any_typed_move_is_played_or_refused_and_its_completions_are_on_offer(game, data):
    state, seat = data.draw(moments(game))
    voices = [load_presenter(game).voice(language, state.view(seat)) for language in LANGUAGES]
    legal = random_move(state, seat, data.draw(st.randoms(use_true_random=True))).words
    known = st.sampled_from(voices[0].vocabulary())
    tokens = []
    for word in (*legal, *data.draw(st.lists(known, max_size=2))):
        names = st.sampled_from([word, word[:2], *(voice.name(word) for voice in voices)])
        tokens.append(data.draw(st.one_of(names, names.map(str.upper), known, words)))
    text = data.draw(st.sampled_from([" ", "", "　", ", ", "\n"])).join(tokens)

    scene = scene_at(game, state, seat)
    with or_refused(game):
        for _, suggested in suggestions(scene, seat, text):
            assert any(state.next_words(seat, tuple(suggested.split())))
        if isinstance(meant := interpret(scene, seat, text), Play):
            assert state.apply(Move(seat, meant.words)).state.audit() == []
    assert example_line(scene, seat, text)


@every_game
@fuzz
@given(data=st.data())
def test_any_move_of_a_record_is_played_or_refused(game, data):
    states, moves = played(game)
    number = data.draw(st.integers(0, len(moves) - 1))
    known = st.sampled_from(sorted({word for move in moves for word in move.split()}))
    kept = moves[number].split()[: data.draw(st.integers(0, 4))]
    text = " ".join(kept + data.draw(st.lists(known | words, max_size=4)))
    with or_refused(game):
        assert states[number].apply(parse_move(text)).state.audit() == []


@pytest.mark.parametrize("word", ["\ud800", "\x1b"], ids=["surrogate", "escape"])
def test_a_refusal_quotes_nothing_that_cannot_be_printed(word):
    with pytest.raises(Refusal) as refused:
        played("pompeii")[0][0].apply(parse_move(f"1 {word}"))
    assert speak("en", load_presenter("pompeii")).refusal(refused.value).isprintable()


@every_game
@fuzz
@given(data=st.data())
def test_a_control_names_only_words_that_are_on_offer(game, data):
    state, seat = data.draw(moments(game))
    legal = random_move(state, seat, data.draw(st.randoms(use_true_random=True))).words
    offer, code = partial(state.next_words, seat), encode(legal)
    assert decode(code, offer) == legal
    spoilt = code[: data.draw(st.integers(0, len(code)))] + data.draw(words)
    with or_refused(game):
        click = parse(f"move:{data.draw(st.just('1') | words)}:1:1:{spoilt}")
        assert 0 <= click.table < 2**63
        prefix = decode(click.words, offer)
        assert encode(prefix) == click.words and any(offer(prefix))


@every_game
@fuzz
@given(data=st.data())
def test_a_damaged_position_is_refused_or_can_be_played_on(game, data):
    position, opening = data.draw(damaged(positions(game))), None
    with or_refused(game, BadSetup):
        opening = load_presenter(game).game.begin(PLAYERS, {}, 0, position)
    if opening:
        check_playable(game, {}, opening)


@every_game
@fuzz
@given(data=st.data())
def test_a_damaged_record_is_refused_or_replays(game, data):
    rules = load_presenter(game).game
    options = {option.key: option.default for option in rules.options}
    good = json.loads(Record(game, PLAYERS, options, 1, None, played(game)[1][:9]).dump("1.0"))
    raw = json.dumps(data.draw(damaged([good]))).encode(
        data.draw(st.sampled_from(["utf-8", "utf-16"]))
    )
    if data.draw(st.booleans()):
        cut = data.draw(st.integers(0, len(raw)))
        raw = raw[:cut] + data.draw(st.binary(max_size=3)) + raw[cut + 1 :]
    with or_refused(game):
        record = Record.parse(raw, [game])
        state = rules.begin(record.players, record.options, record.seed, record.position).state
        for move in record.moves:
            state = state.apply(parse_move(move)).state
        assert state.audit() == []


@fuzz
@given(damaged([json.loads(files("engines.immune").joinpath("deck.json").read_bytes())]))
def test_a_damaged_deck_is_refused_or_can_be_played_with(deck):
    opening = None
    with or_refused("immune", BadSetup):
        opening = load_presenter("immune").game.begin(4, {"deck": deck})
    if opening:
        check_playable("immune", {"deck": deck}, opening)
