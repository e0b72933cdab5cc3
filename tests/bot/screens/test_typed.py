"""Moves as people type them."""

from contextlib import suppress
from functools import cache
from unittest.mock import patch

import pytest

from bot.controls import MakeMove, decode
from bot.screens import layout
from bot.screens.panel import move_picker
from bot.screens.scene import Scene
from bot.screens.spelling import spell
from bot.screens.typed import Ask, Open, Play, example_line, interpret, suggestions
from engines import GAME_IDS, Refusal, load_game
from renderers import LANGUAGES, load_presenter
from renderers.core.lexicon import lexicon_of
from renderers.core.names import Names
from renderers.core.typed_moves import MAX_LENGTH
from tests.bot.screens.panels import scene_at
from tests.engines.pompeii.positions import STARTS
from tests.engines.rules import position
from tests.engines.suite import random_game

BLUE = ["paris", "new-york", "montreal", "st-petersburg", "essen"]
CURE = "cure montreal new-york paris essen st-petersburg"
ILL = {"hand": ["disinfectant", "iga"], "row": {"norovirus": 1}}
POSITIONS = {
    "atlanta": position(
        "pandemic",
        {"hand": ["atlanta", "london", "government-grant", "madrid", "manila"]},
        cubes={"atlanta": {"blue": 2}},
    ),
    "chicago": position("pandemic", {"city": "chicago", "hand": ["government-grant"]}),
    "dispatcher": position(
        "pandemic", {"role": "dispatcher", "hand": ["london"]}, {"city": "lima"}
    ),
    "expert": position("pandemic", {"role": "operations-expert", "hand": ["london", "paris"]}),
    "secret": position(
        "pandemic", {}, {"role": "researcher", "hand": ["paris"]}, options={"epidemics": 5}
    ),
    "five-blue": position("pandemic", {"hand": BLUE}),
    "halt": position("pandemic", {"hand": ["airlift"]}).then("1 end"),
    "salamanca": position("iberia", {"city": "salamanca", "hand": ["salamanca", "madrid"]}, {}),
    "railwayman": position("iberia", {"role": "railwayman", "hand": ["new-rails"]}),
    "settling": position("pompeii", {"hand": [3, 4, 6, 8]}, phase="relatives"),
    "running": position(
        "pompeii", phase="escape", pieces={"g7": [1], "f3": [1]}, lava=STARTS, runs={"left": 2}
    ),
    "aiming": position("immune", {}, {}, {}, phase="infection", face_up="candida"),
    "duel": position("immune", {}, {}, phase="infection", face_up="candida"),
    "ill": position("immune", ILL, phase="healing"),
}


def scene_of(name, language="en"):
    state = POSITIONS[name].state
    return scene_at(type(state).__module__.split(".")[1], state, 1, language)


def meant(name, text, other="Bob"):
    """As `play …`, `open …` or `ask …, …`."""
    match = scene_of(name).match
    match.player(2).person = match.player(2).person.model_copy(update={"name": other})
    match interpret(Scene(match, load_presenter(match.game.id), "en", 1), 1, text):
        case Play(words):
            return " ".join(("play", *words))
        case Open(prefix):
            return " ".join(("open", *prefix))
        case Ask(meanings):
            return "ask " + ", ".join(map(" ".join, meanings))


@pytest.mark.parametrize(
    ("name", "expected", "texts"),
    [
        ("atlanta", "play drive chicago", "シカゴへ移動|シカゴに行きます|移動：シカゴ|移動しかご"),
        ("atlanta", "play drive chicago", "I'll go to Chicago, please|dr chi|“Drive: Chicago”"),
        ("chicago", "play drive atlanta", "drive to atlanta|drive from chicago to atlanta"),
        ("atlanta", "play direct london", "direct flight to London|ロンドンへ直行便で"),
        ("atlanta", "play treat blue", "treat|treat blue in Atlanta|青を治療する|治療"),
        ("atlanta", "play end", "ターン終了|終了|パス|pass|end my turn|手番を終えます"),
        ("atlanta", "play give atlanta 2", "give Atlanta to Bob|Bobにアトランタを渡す"),
        ("atlanta", "open charter", "charter|チャーター便"),
        ("five-blue", f"play {CURE}", "cure " + ", ".join(BLUE)),
        ("halt", "play continue", "pass|パス"),
        ("salamanca", "play drive leon", "移動 レオン|レオンへ移動|go to León"),
        ("salamanca", "play purify r7 salamanca", "浄化 7 サラマンカ|purify 7 with Salamanca"),
        ("railwayman", "play rail zaragoza barcelona", "rail zaragoza barcelona"),
        ("railwayman", "play new-rails madrid_toledo", "新しい線路 マドリード トレド"),
        ("railwayman", "play new-rails madrid_toledo", "new rails toledo madrid"),
        ("settling", "play play 4 f3", "入植 4番 f3|入植：4番→f3|play card 4 f3|f3に4番で入植"),
        ("running", "play run g7 out", "g7から脱出|run g7 out|move g7 to the exit"),
        ("running", "play run f3 f4", "f3からf4へ|move to f4 from f3|f3 f4"),
        ("aiming", "play aim 2", "Bobを狙う|bobを狙います|aim at Bob"),
        ("aiming", "play outguess 2 party", "狙って予想 Bob パーティー|Bob→Party|Bob パーティー"),
        (
            "aiming",
            "play outguess 2 party",
            "aim at Bob and guess party|Bobをパーティーと予想",
        ),
        ("aiming", "open strike party 2", "パーティーを除外 Bob|Bob, strike party"),
        ("expert", "play ops-flight paris london", "ops flight discard london to paris"),
        ("expert", "play ops-flight paris london", "ロンドンを捨ててパリへ特別便"),
        (
            "atlanta",
            "play treat blue",
            "treat again|もう一度治療|青を1個取り除く|remove 1 cube",
        ),
        ("atlanta", "play give atlanta 2", "仲間にアトランタのカードを渡す"),
        ("atlanta", "play drive miami", "take me to Miami|マイアミへ"),
        ("atlanta", "play government-grant paris", "政府の補助でパリに基地"),
        ("salamanca", "play rail madrid", "マドリッドまで線路をつなぐ"),
        ("salamanca", "play rail madrid", "サラマンカからマドリードへ線路を引く"),
        ("salamanca", "play purify r7 salamanca", "サラマンカを捨てて7番を浄化"),
        ("running", "play run g7 out", "g7のコマを門の外へ逃がす"),
        ("duel", "play outguess 2 party", "guess party|パーティーを予想"),
        ("duel", "play strike supermarket 2 party", "スーパーを除外してパーティーを予想"),
        ("ill", "play pair norovirus iga", "B細胞でノロウイルスを治療"),
        ("secret", "play ask 2", "ask Bob|Bobにカードを頼む"),
        ("ill", "play disinfect norovirus", "殺菌 ノロウイルス|ノロウイルスを殺菌する"),
        ("ill", "play pair norovirus iga", "cure norovirus with IgA|ノロウイルスをIgAで治す"),
    ],
)
def test_a_move_is_understood_as_people_say_it(name, expected, texts):
    texts = texts.split("|")
    assert {text: meant(name, text) for text in texts} == dict.fromkeys(texts, expected)


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("atlanta", "go london", "ask direct london, charter london"),
        ("atlanta", "渡す", "ask give atlanta 2"),
        ("five-blue", "cure", f"ask {CURE}"),
        ("settling", "f3に入植", "ask play 4 f3"),
        ("salamanca", "赤を捨てて地域7を浄化", "ask purify r7 madrid"),
        ("halt", "空輸 パリ", "ask airlift 1 paris, airlift 2 paris"),
        ("ill", "殺菌", "ask disinfect norovirus"),
    ],
)
def test_a_card_is_never_spent_on_a_guess(name, text, expected):
    assert meant(name, text) == expected


@pytest.mark.parametrize(
    ("name", "other", "texts"),
    [
        ("atlanta", "Bob", "charter with london|ロンドンのカードでチャーター便|direct from london"),
        ("atlanta", "Bob", "drive from chicago|give atlanta from Bob|Bob give me atlanta"),
        ("atlanta", "Bob", "can't treat|i can't|pass the card|pass it|カードをパス"),
        ("atlanta", "Bob", "done?|終わり？|end turn?|直行便でロンドン？|調査基地へ"),
        ("railwayman", "Bob", "サラゴサからバルセロナへ"),
        ("duel", "Bob", "Bob パーティーを除外|party?"),
        ("atlanta", "Nota", "do not give atlanta"),
        ("atlanta", "ないとう", "アトランタをあげない"),
        ("dispatcher", "Will", "I will direct to london|direct london Will"),
        ("dispatcher", "A", "a direct flight to london"),
        ("dispatcher", "Bob", "move Bob to me|move me to Bob"),
        ("aiming", "Bob", "attack Bob at the party|aim Bob party|パーティーでBobを狙う"),
        ("secret", "Bob", "paris|take a card from Bob"),
    ],
)
def test_nothing_is_played_that_the_text_may_not_mean(name, other, texts):
    for text in texts.split("|"):
        with suppress(Refusal):
            assert meant(name, text, other).split()[0] in ("ask", "open"), text


@pytest.mark.parametrize(
    ("name", "other", "text", "expected"),
    [
        ("atlanta", "drive chicago", "drive chicago", "play drive chicago"),
        ("aiming", "A", "Aを狙う", "play aim 2"),
        ("aiming", "B", "Bを狙う", "play aim 2"),
        ("dispatcher", "Will", "I will direct to london", "ask direct london 2, direct london"),
    ],
)
def test_a_players_name_may_be_any_word(name, other, text, expected):
    assert meant(name, text, other) == expected


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("chicago", "go london", "London is not next to Chicago"),
        ("chicago", "don't drive to atlanta", "rather than"),
        ("chicago", "アトランタへ移動しない", "rather than"),
        ("salamanca", "カディスへ", "is not next to Salamanca"),
        ("chicago", "treat", "Chicago has no"),
        ("chicago", "undo", "/undo"),
        ("salamanca", "drive twice", "“twice” could not be read"),
        ("chicago", "a", "“a” is not a move"),
        ("atlanta", "direct ma", "could mean: Madrid, Manila"),
        ("atlanta", "give atlanta zed", "Nobody here is called “zed”"),
        ("atlanta", "pass Bob", "“Bob” could not be read"),
        ("atlanta", "ワープ", "“ワープ” is not a move"),
    ],
)
def test_what_cannot_be_played_is_refused_in_the_words_that_were_typed(name, text, reason):
    with pytest.raises(Refusal) as caught:
        meant(name, text)
    assert reason in scene_of(name).voice.refusal(caught.value)


def test_a_refusal_is_followed_by_what_was_typed_and_a_move_that_would_do():
    line = example_line(scene_of("chicago", "ja"), 1, "移動 *リマ*")
    assert "「移動 \\*リマ\\*」" in line
    assert meant("chicago", line.split("**")[1]).startswith("play drive")


@cache
def moments(game):
    """Some 25 of a random game's, each with its move."""
    every = [(state, move) for state, _, move, _ in random_game(load_game(game), 3, {}, 2)]
    return every[:: len(every) // 25 + 1]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAME_IDS)
class TestEveryGame:
    def test_a_move_can_be_typed_as_it_is_written_or_shown(self, game, language):
        for state, move in moments(game):
            scene = scene_at(game, state, move.seat, language)
            for text in (" ".join(move.words).upper(), spell(scene, state, move)):
                assert interpret(scene, move.seat, text) == Play(move.words), text

    def test_a_suggestion_does_the_same_whether_it_is_picked_or_copied(self, game, language):
        for state, (seat, _) in moments(game):
            scene = scene_at(game, state, seat, language)
            for label, value in suggestions(scene, seat, "")[::3]:
                assert interpret(scene, seat, label) == interpret(scene, seat, value), label

    def test_the_words_on_a_button_lead_to_its_move(self, game, language):
        for state, (seat, _) in moments(game):
            scene = scene_at(game, state, seat, language)
            picker = move_picker(scene, seat)
            for row in picker.choices(()).rows:
                for button in getattr(row, "options", row)[:5]:
                    if not isinstance(button.control, MakeMove):
                        continue
                    words = decode(button.control.words, picker.next_words)
                    label = layout.priced(scene.plain, button).label
                    found = interpret(scene, seat, label)
                    assert found == Play(words) or words in getattr(found, "meanings", ()), label

    @pytest.mark.parametrize("read", [interpret, suggestions])
    def test_the_work_is_in_proportion_to_the_text(self, game, language, read):
        state, move = moments(game)[len(moments(game)) // 2]
        scene = scene_at(game, state, move.seat, language)
        names = [*map(scene.plain.name, move.words)]
        for unit in (names[0], f"{names[-1]} ", "".join(names), "移動", "1 ", "あ", "é ", "ﷺ"):
            text = f"{names[0]} {unit * MAX_LENGTH}"[:MAX_LENGTH]
            spy = patch.object(Names, "any_starts", autospec=True, side_effect=Names.any_starts)
            with spy as looked_up, suppress(Refusal):
                read(scene, move.seat, text)
            assert looked_up.call_count < 20 * MAX_LENGTH


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_verb_that_takes_a_card_from_its_player_is_known_to_spend(game):
    spending = load_presenter(game).idiom.spending
    for state, _, move, step in random_game(load_game(game), 3, {}, 2):
        if state.can_undo(move) and move.words[0] not in spending:
            before, after = (
                each.position()["seats"][str(move.seat)]["hand"] for each in (state, step.state)
            )
            assert {*before} <= {*after}, move


@pytest.mark.parametrize("name", ["atlanta", "salamanca", "running", "ill"])
def test_no_name_in_a_game_reads_as_a_negation(name):
    for scene in (scene_of(name, language) for language in LANGUAGES):
        lexicon = lexicon_of(scene.presenter, scene.view)
        names = scene.presenter.names(scene.language, scene.view).values()
        assert not [*filter(lexicon.negates, names)]
        assert lexicon.negates("チェンナイへ行かない")
