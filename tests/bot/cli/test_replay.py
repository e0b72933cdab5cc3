import json
from pathlib import Path

import pytest
from PIL import Image

from engines import GAME_IDS
from tests.support.command_line import refusal

RECORD = {
    "format": 1,
    "game": "pandemic",
    "players": 2,
    "options": {"epidemics": 5},
    "seed": 7,
    "position": {
        "seats": {"1": {"role": "medic", "city": "paris"}, "2": {"hand": ["khartoum"]}},
        "cubes": {"paris": {"blue": 3}},
    },
    "moves": ["1 treat blue", "1 drive london"],
}


@pytest.fixture
def replay(gamemaster):
    def run(*flags, raw=None, **changes):
        Path("game.json").write_bytes(json.dumps(RECORD | changes).encode() if raw is None else raw)
        return gamemaster("replay", "game.json", *flags)

    return run


def test_json_gives_the_position_after_the_moves(replay):
    result = replay("--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, list(report)) == (0, ["position", "waiting_for", "result"])
    assert (report["waiting_for"], report["result"]) == ([1], None)
    assert report["position"]["seats"]["1"]["city"] == "london"


def test_an_illegal_move_gives_the_position_before_it_and_the_reason(replay):
    result = replay("--json", moves=["1 drive london", "1 drive lima", "1 end"])
    report = json.loads(result.stdout)
    assert (result.exit_code, report["refused"]["move"]) == (1, 2)
    assert "Lima" in report["refused"]["reason"]
    assert report["position"]["seats"]["1"]["city"] == "london"


@pytest.mark.parametrize(("viewer", "sees"), [("2", True), ("1", False), ("spectator", False)])
def test_a_secret_hand_shows_to_its_owner_alone(replay, viewer, sees):
    report = json.loads(replay("--json", "--as", viewer).stdout)
    assert "position" not in report
    assert ("khartoum" in json.dumps(report["view"]["seats"])) == sees
    assert ("Khartoum" in replay("--as", viewer).stdout) == sees


def test_without_json_the_story_is_told_in_either_language(replay):
    assert "London" in replay().stdout
    assert "ロンドン" in replay("--lang", "ja").stdout


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_printed_position_is_a_records_position_and_can_be_drawn(replay, game):
    record = {"game": game, "players": 3}
    first = replay("--json", "--image", "board.png", raw=json.dumps(record).encode())
    record["position"] = json.loads(first.stdout)["position"]
    assert replay("--json", raw=json.dumps(record).encode()).stdout == first.stdout
    with Image.open("board.png") as board:
        assert board.width > 1000


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_record_saved_on_windows_reads_like_a_clean_one(replay, encoding):
    saved = json.dumps(RECORD, indent=2).replace("\n", "\r\n").encode(encoding)
    assert replay("--json", raw=saved).stdout == replay("--json").stdout


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "empty"),
        (b'{"game": "pandemic",\n "players" 2}', "line 2"),
        (b"[]", "must be an object"),
        (b'{"players": 2}', "game is missing"),
        (b'{"game": "chess", "players": 2}', "pandemic"),
        (b'{"game": "pandemic", "players": 9}', "from 2 to 4"),
        (b'{"game": "pandemic", "players": 2, "move": []}', "unknown key"),
        (b'{"game": "pandemic", "players": 2, "moves": [1]}', "must be a string"),
        (b'{"format": 2}', "newer"),
        (b"\x89PNG\r\n\x1a\n", "not Unicode"),
        pytest.param(b" " * 1_000_000 + b"{}", "1 MB", id="huge"),
        pytest.param(b"[" * 500_000, "20 levels", id="deep"),
        pytest.param(b'{"seed": ' + b"9" * 50_000 + b"}", "digits", id="long"),
    ],
)
def test_a_bad_record_gets_one_line_that_names_the_cause(replay, raw, cause):
    assert cause in refusal(replay("--json", raw=raw))
    assert not refusal(replay("--lang", "ja", raw=raw)).isascii()


def test_bad_arguments_get_one_line_too(gamemaster, replay):
    assert "cannot be read" in refusal(gamemaster("replay", "absent.json"))
    assert "cannot be read" in refusal(gamemaster("replay", "."))
    assert "from 1 to 2" in refusal(replay("--as", "3"))
    assert "cannot be written" in refusal(replay("--image", "absent/board.png"))


def test_a_picture_is_never_drawn_over_the_record(replay):
    assert "record itself" in refusal(replay("--image", "game.json"))
    assert json.loads(Path("game.json").read_bytes()) == RECORD


def test_a_broken_dotenv_is_no_concern_of_a_replay(replay):
    Path(".env").write_text("no setting")
    assert replay().exit_code == 0
