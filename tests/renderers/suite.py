"""What every presenter must pass. A game's tests subclass `PresenterSuite`."""

import pickle
from dataclasses import replace
from functools import cache, partial
from io import BytesIO
from random import Random
from unittest.mock import patch

import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops, ImageDraw, ImageStat

from engines import Chooser, Move, Refusal, seen
from renderers import LANGUAGES, Overlay
from renderers.art.cache import forget_drawings
from renderers.art.lettering import FONT_FILE
from renderers.art.png import encode
from renderers.art.presenter import board_to_encode, hand_to_encode
from renderers.core.story import last_turns, tell_story
from renderers.core.typed_moves import MAX_WORDS
from tests.engines.suite import random_game


@cache
def drawable():
    return {chr(code) for code in TTFont(FONT_FILE).getBestCmap()}


def marks_of(state, move):
    prefixes = (move.words[:end] for end in range(1, len(move.words) + 1))
    return (*filter(None, (state.describe(move.seat, prefix).mark for prefix in prefixes)),)


def offers(state, move):
    """The marks that a panel would show at each step of a move."""
    for end in range(len(move.words)):
        begun = move.words[:end]
        words = (
            state.describe(move.seat, (*begun, w)) for w in state.next_words(move.seat, begun)[0]
        )
        if marks := (*dict.fromkeys(word.mark for word in words if word.mark),):
            yield marks


def assert_legible(draw):
    """On a screen 360 px wide, text is about 10 px high. A long name may shrink a little to fit."""
    forget_drawings()
    write = ImageDraw.ImageDraw.text
    with patch.object(ImageDraw.ImageDraw, "text", autospec=True, side_effect=write) as spy:
        scale = 360 / draw().size[0]
    sizes = {call.args[2]: call.args[4].size * scale for call in spy.mock_calls}
    assert {text: size for text, size in sizes.items() if size < 8.5} == {}


def assert_all_differ(samples, words):
    """No two entries of a legend have the same mark, nor the same words."""
    assert len({sprite.image().tobytes() for sprite in samples.values()}) == len(samples)
    assert len({*map(words, samples)}) == len(samples)


def assert_faithful(file, truth):
    """Of 255 levels: little error overall, and next to no pixel that is far out."""
    shown = Image.open(BytesIO(file)).convert("RGB")
    assert (truth.mode, truth.size) == ("RGB", shown.size)
    error = ImageChops.difference(shown, truth)
    assert max(ImageStat.Stat(error).rms) < 3
    for band in error.split():
        assert sum(band.histogram()[48:]) < truth.width * truth.height / 5000


class PresenterSuite:
    """Subclasses give `presenter` and `setups`, a list of (players, options)."""

    presenter = None
    setups = ()

    @pytest.fixture(params=LANGUAGES)
    def language(self, request):
        return request.param

    @pytest.fixture
    def moments(self):
        game = self.presenter.game
        return [m for s, setup in enumerate(self.setups) for m in random_game(game, *setup, s)]

    def test_the_lobby_and_the_rules_have_their_texts(self, language):
        voice = self.presenter.voice(language)
        assert voice("title")
        assert len(voice("blurb")) <= 100
        for option in self.presenter.game.options:
            if option.chooser in (Chooser.HOST, Chooser.RECORD):
                continue
            assert len(voice(f"option-{option.key}")) <= 100
            assert " " not in voice(f"option-{option.key}-name")
            for choice in option.choices:
                assert voice.has(f"option-{option.key}-{choice}") or voice.has(f"word-{choice}")
        for topic in self.presenter.topics(voice, None):
            assert 0 < len(topic.title) <= 100
            assert 0 < len(topic.body) <= 1800
        for kind in self.presenter.game.event_kinds:
            assert voice.has(f"event-{kind}"), kind

    def test_every_moment_can_be_put_into_words(self, language, moments):
        presenter = self.presenter
        for state, history, move, step in moments:
            view = state.view(move.seat)
            voice = presenter.voice(language, view)
            assert all(presenter.status(voice, view) + presenter.details(voice, view))
            assert len("\n".join(presenter.hand(voice, view))) <= 1000
            assert all(presenter.legend(voice, view, seat) for seat in state.seats)
            assert 2 <= len(presenter.figures(voice, state.view(None))) <= 5
            assert all(voice(f"decision-{decision.topic}") for decision in state.decisions())
            for standing in state.standing(move.seat):
                assert all(voice(f"standing-{standing.verb}{end}") for end in ("", "-name"))
            assert voice(f"help-{move.words[0]}")
            for end in range(1, len(move.words) + 1):
                word = state.describe(move.seat, move.words[:end])
                assert 0 < len(presenter.label(voice, word)) <= 100
                assert voice.has(f"prompt-{word.kind}"), word
                assert all(voice.say(note) for note in (word.cost, word.preview) if note)
                assert word.group is None or voice.name(word.group)
            if step.state.result:
                assert voice(f"reason-{step.state.result.reason}")
                for viewer in (None, move.seat):
                    assert all(tell_story(presenter, voice, seen(history + step.events, viewer)))

    def test_every_refusal_has_a_reason(self, language, moments):
        random = Random(0)
        words = sorted({word for _, _, move, _ in moments for word in move.words} | {"?"})
        for state, _, move, _ in moments:
            voice = self.presenter.voice(language, state.view(None))
            for _ in range(6):
                junk = (*move.words[: random.randint(0, len(move.words))], random.choice(words))
                try:
                    state.apply(Move(random.choice([move.seat, *state.seats]), junk))
                except Refusal as refusal:
                    assert voice.refusal(refusal)

    def test_no_move_comes_near_the_most_words_that_are_read(self, moments):
        assert max(len(move.words) for _, _, move, _ in moments) <= MAX_WORDS // 2

    def test_all_that_a_drawing_needs_can_be_sent_to_another_process(self, moments):
        def drawn(presenter, view, overlay):
            return presenter.draw_board(presenter.voice("en", view), view, overlay).tobytes()

        state, history, move, _ = moments[len(moments) // 2]
        request = self.presenter, state.view(move.seat), Overlay(last_turns(seen(history, None)))
        before = drawn(*request)  # Drawing first fills any caches, which must not get in the way.
        sent = pickle.loads(pickle.dumps(request))
        assert sent[1:] == request[1:]
        assert drawn(*sent) == before

    def test_uploads_are_true_to_the_pictures_in_full_colour(self, language, moments):
        """If this fails after a change of colours, run `python -m benchmarks.palettes`."""
        presenter = self.presenter
        for state, history, move, _ in moments[:: len(moments) // 4]:
            view = state.view(move.seat)
            voice = presenter.voice(language, view)
            overlay = Overlay(last_turns(seen(history, None)), marks_of(state, move))
            for shown in (overlay, replace(overlay, focus=move.seat)):
                board = encode(board_to_encode(presenter, voice, view, shown))
                assert_faithful(board, presenter.draw_board(voice, view, shown))
            hand = encode(hand_to_encode(presenter, voice, view))
            assert_faithful(hand, presenter.draw_hand(voice, view))

    def test_a_close_up_shows_every_candidate(self, moments):
        presenter, tried = self.presenter, 0
        for state, history, move, _ in moments[:: len(moments) // 20]:
            view = state.view(None)
            draw = partial(board_to_encode, presenter, presenter.voice("en", view), view)
            recent = last_turns(seen(history, None))
            for marks in offers(state, move):
                full = draw(Overlay(recent, marks, focus=move.seat)).rows
                for mark in marks[:: len(marks) // 4 + 1]:
                    others = tuple(other for other in marks if other != mark)
                    assert draw(Overlay(recent, others, focus=move.seat)).rows != full, mark
                    tried += 1
        assert tried > 10

    def test_a_hand_can_be_read_on_a_phone(self, language, moments):
        for state, _, move, _ in moments[:: len(moments) // 4]:
            view = state.view(move.seat)
            voice = self.presenter.voice(language, view)
            assert_legible(partial(hand_to_encode, self.presenter, voice, view))

    def test_a_race_has_a_line_for_every_rival(self, language, moments):
        game = self.presenter.game
        for state, *_ in moments[:: len(moments) // 8]:
            view = state.view(None)
            race = self.presenter.race(self.presenter.voice(language, view), view)
            assert bool(race) != game.cooperative
            assert all([*counts] == [*view.seats] for counts in race.values())

    def test_pictures_are_light_and_use_only_the_bundled_font(self, language, moments, monkeypatch):
        written = set()
        write = ImageDraw.ImageDraw.text

        def spy(draw, at, text, *args, **kwargs):
            written.update(text)
            write(draw, at, text, *args, **kwargs)

        monkeypatch.setattr(ImageDraw.ImageDraw, "text", spy)
        forget_drawings()
        for state, history, move, step in [*moments[:: len(moments) // 8], moments[-1]]:
            view = step.state.view(None)
            voice = self.presenter.voice(language, view)
            overlay = Overlay(last_turns(seen(history + step.events, None)), marks_of(state, move))
            for shown in (overlay, replace(overlay, focus=move.seat)):
                assert len(encode(board_to_encode(self.presenter, voice, view, shown))) <= 150_000
            if self.presenter.hand(voice, mine := step.state.view(move.seat)):
                assert self.presenter.draw_hand(voice, mine).width >= 400
        written.update(*self.presenter.names(language, None).values())
        assert written - {"\n"} <= drawable()
