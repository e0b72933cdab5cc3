"""All that the games say in Japanese, as far as a program can judge it."""

import re
from itertools import product
from random import Random

import pytest

from bot.screens import advance, ending, messages, seats
from bot.screens.board import board_screen
from bot.screens.lobby import lobby_screen
from bot.screens.panel import hint_screen, panel_screen
from bot.screens.rules_search import pages
from bot.screens.scene import Scene
from bot.tables import lobby, play
from bot.tables.history import by_turn, read_events, without_notes
from bot.tables.recap import Recap
from engines import Move, Refusal, random_move, seen
from renderers import load_presenter
from tests.bot.screens.panels import panel
from tests.support.tabletop import NAMES, PEOPLE, Tabletop
from tests.test_texts import ROOT, texts

TABLES = [
    ("pandemic", ["dispatcher", "operations-expert", "medic"], {}),
    ("pandemic", ["researcher", "scientist", "contingency-planner"], {"epidemics": 5}),
    ("iberia", ["rural-doctor", "politician", "railwayman", "nurse"], {}),
    ("iberia", ["sailor", "agronomist", "royal-academy-scientist"], {"open_hands": False}),
    ("pompeii", [None] * 3, {"volcano_god": True, "double_sided": True}),
    ("pompeii", [None] * 2, {"rules": "boxed"}),
    ("immune", [None] * 3, {}),
]
LATIN = ("Board", "DM", "QOL", "NK", "BCG", "Ig[AEG]", "Th[12]7?", *NAMES.values())
NOT_PROSE = re.compile("|".join([r" ?<[^>]*> ?", r" ?`[^`]*` ?", *LATIN]))
JAPANESE = "[ぁ-ヶ一-龠]"
FAULTS = {
    "English": r"[A-Za-z]{2,}",
    "doubled punctuation": r"[。、！？：・]{2}|（）|（（|）（|[。、]）|。（",
    "Western punctuation": rf"{JAPANESE}[,.!?:;(]|[,(]\s?{JAPANESE}",
    "a gap in a sentence": rf"{JAPANESE} [はがをにへでと]",
    "an empty blank": r"なし[はがをへ]|[{}]",
}
FORBIDDEN = {
    "pandemic": r"(?<!病原体)コマ(?!ンド)|疫病|駒|キューブ|ターン|デッキ",
    "iberia": r"(?<!疫病)コマ(?!ンド)|病原体|治療薬|調査基地|駒|キューブ|ターン|デッキ",
    "pompeii": "駒|ターン|デッキ|ポーン|親戚",
    "immune": "ターン|ドラフト|スタック",
}
TYPED_ONLY = re.compile(r"synonyms-.*|game-fillers|term-(?!.*-body$).*")
"""Lists of other names, which are never shown."""


def read(screen):
    yield from screen.text.splitlines()
    yield from (picture.alt for picture in screen.pictures)
    for row in screen.rows:
        yield getattr(row, "placeholder", "")
        for button in getattr(row, "options", row):
            yield button.label
            yield button.note or ""


def panels(scene, seat, recap, words):
    """The first screen, each verb's, and each on the way to a move."""
    next_words = scene.match.next_words
    verbs = [(verb,) for verb in next_words(seat)[0]]
    for prefix in {(), *verbs, *(words[:end] for end in range(len(words) + 1))}:
        if not prefix or next_words(seat, prefix)[0]:
            yield panel_screen(scene, seat, recap, prefix)


def occasional_screens(mine, public, recap, entries):
    seat, turn = mine.viewer, mine.table.turn
    standing = mine.match.state.standing(seat)
    return [
        messages.call_screen(mine),
        messages.details_screen(public, recap, shareable=True),
        messages.log_screen(mine, by_turn(mine.match.game, mine.table, entries[-8:]), turn),
        advance.options_screen(mine, seat),
        advance.events_screen(mine, seat),
        *(advance.standing_screen(mine, seat, each) for each in standing),
        seats.seats_screen(mine, with_mine=True),
        seats.leaving_screen(mine, seat),
        ending.replay_screen(public, entries, turn),
    ]


def refusals(scene, seat, words, random):
    state = scene.match.state
    known = scene.voice.vocabulary()
    verbs = [word for word in known if scene.voice.has(f"help-{word}")][::2]
    for junk in [(*words[:-1], random.choice(known)), *product(verbs, random.sample(known, 1))]:
        try:
            state.apply(Move(seat, junk))
        except Refusal as refusal:
            yield scene.voice.refusal(refusal)


def lines_of_a_game(game, roles, options, language="ja", seed=1):
    """Half of the moves are a computer's, for its hints, and half are random, for variety."""
    presenter, random = load_presenter(game), Random(seed)
    table = Tabletop(game, *PEOPLE[: len(roles)], **options)
    for seat, role in enumerate(roles, 1):
        if role:
            table.do(lobby.pick, seat, "roles", role)
        table.prefer(PEOPLE[seat - 1], language=language)
    yield from read(lobby_screen(Scene(table.read(), presenter, language)))
    table.start(seed)
    history = [*without_notes(read_events(table.game, table.entries[0]))]
    while (match := table.read()).table.open:
        seat, recap = min(match.asked()), Recap.of(match, table.entries[-8:], 0)
        mine, public = (Scene(match, presenter, language, viewer) for viewer in (seat, None))
        advice = table.game.advise("easy", mine.view, seen(history, seat), random)
        words = advice.words if advice else ()
        if words and random.random() < 0.5 and not match.halt:
            words = random_move(match.state, seat, random).words
        other = seat % len(roles) + 1
        screens = [
            board_screen(public, recap, pictures=False),
            messages.hand_screen(mine),
            hint_screen(mine, seat, recap, advice),
            panel_screen(Scene(match, presenter, language, other), other, recap),
            *panels(mine, seat, recap, words),
        ]
        if len(table.entries) % 10 == 1:
            screens += occasional_screens(mine, public, recap, table.entries)
        yield from (line for screen in screens for line in read(screen))
        yield from refusals(mine, seat, words, random)
        act = (play.play, Move(seat, words)) if words else (play.pass_halt, seat)
        history += without_notes(table.do(*act, by=match.table.people[seat].id).events)
    over = Scene(match, presenter, language)
    yield from read(ending.final_screen(over, table.entries, [], first_turn=0))


def faults(game, lines):
    checks = FAULTS | {"a forbidden term": FORBIDDEN[game]}
    prose = {NOT_PROSE.sub("名", line).replace("**", "") for line in lines}
    return [
        (name, line) for line in prose for name, check in checks.items() if re.search(check, line)
    ]


@pytest.mark.parametrize(("game", "roles", "options"), TABLES)
def test_every_screen_of_a_whole_game(game, roles, options):
    lines = {*lines_of_a_game(game, roles, options)}
    assert len(lines) > 300
    assert faults(game, lines) == []


@pytest.mark.parametrize("game", FORBIDDEN)
def test_the_rules_pages(game):
    topics = pages(load_presenter(game), "ja", None)
    assert faults(game, (line for t in topics for line in (t.title, *t.body.splitlines()))) == []


def keys_matching(pattern, folder):
    files = (ROOT / "renderers" / folder).rglob("ja.ftl")
    keys = (key for file in files for key, text in texts(file).items() if re.search(pattern, text))
    return [key for key in keys if not TYPED_ONLY.fullmatch(key)]


@pytest.mark.parametrize("game", FORBIDDEN)
def test_no_text_of_a_game_has_a_forbidden_term(game):
    assert keys_matching(FORBIDDEN[game], game) == []


def test_no_shared_text_calls_a_pawn_or_a_cube_just_a_piece():
    assert keys_matching("(?<!病原体)(?<!疫病)コマ(?!ンド)", "contagion") == []


def test_a_waiting_panel_is_headed_by_whole_sentences():
    table = Tabletop("pompeii").start()
    [awaited] = table.awaited
    other = 3 - table.seat(awaited)
    heading = panel(table, "ja", seat=other).text.splitlines()[0]
    assert f"{NAMES[awaited]}を待っています" in heading
