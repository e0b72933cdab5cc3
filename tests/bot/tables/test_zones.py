from datetime import UTC, datetime
from zoneinfo import ZoneInfo, available_timezones

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.tables.zones import COMMON, is_zone, local_time, meanings, name, spelling, suggestions
from renderers import LANGUAGES

NOW = datetime(2027, 1, 15, 12, tzinfo=UTC).timestamp()
ZONES = sorted(available_timezones() - {"localtime", "Factory"})
CERTAIN = {
    "Asia/Tokyo": "Asia/Tokyo|ＴＯＫＹＯ| 'tokyo' |「東京」|日本|日本時間|日本標準時|jst|大阪|toky|"
    "トウキョウ|Japan|Tokyo time|東京時間",
    "Asia/Kolkata": "India|インド|いんど|ｲﾝﾄﾞ|Delhi|Asia/Calcutta|UTC+5:30|UTC+5.5|+0530|+5.30",
    "America/New_York": "New York|new_york|ニューヨーク|EST|EDT|ET|Eastern Time|US/Eastern",
    "America/Los_Angeles": "Pacific Time|PST|PT|San Francisco|Pacific Standard Time|los ang",
    "America/Sao_Paulo": "São Paulo|サンパウロ",
    "Europe/Paris": "CET|CEST|Central European Time",
    "Europe/Berlin": "Berlin|Germany|ドイツ",
    "Europe/London": "BST|UK|イギリス|British Summer Time",
    "Asia/Shanghai": "Beijing|China Standard Time",
    "Asia/Kathmandu": "UTC+5:45|+5.75",
    "Etc/GMT-9": 'UTC+9|GMT+9|+9|+09:00|ＵＴＣ＋９|" utc + 9 "|+900',
    "Etc/GMT+8": "UTC-8|UTC−8|UTC–8|UTC－8|UTCー8|-08:00",
    "UTC": "UTC|GMT+0|UTC±0|Etc/UTC|Etc/GMT-0|協定世界時",
}


def times(zone):
    moments = (datetime.fromtimestamp(NOW + day * 86400, ZoneInfo(zone)) for day in range(365))
    return tuple(moment.utcoffset() for moment in moments)


@pytest.mark.parametrize(
    ("typed", "zone"), [(text, zone) for zone, row in CERTAIN.items() for text in row.split("|")]
)
def test_a_plain_name_is_certain_and_is_suggested_first(typed, zone):
    assert meanings(typed, NOW) == [zone]
    assert suggestions(typed, NOW)[0] == zone


@pytest.mark.parametrize(
    ("typed", "first", "another"),
    [
        ("IST", "Asia/Kolkata", "Europe/Dublin"),
        ("CST", "America/Chicago", "Asia/Shanghai"),
        ("GMT", "UTC", "Europe/London"),
        ("Etc/GMT+9", "Etc/GMT-9", "Etc/GMT+9"),
        ("United States", "America/New_York", "Pacific/Honolulu"),
        ("アメリカ", "America/New_York", "America/Phoenix"),
        ("オーストラリア", "Australia/Sydney", "Australia/Perth"),
        ("Spain", "Europe/Madrid", "Atlantic/Canary"),
        ("UTC+9:30", "Australia/Adelaide", "Australia/Darwin"),
        ("UTC+", "Etc/GMT-1", "Etc/GMT-9"),
        ("new", "America/New_York", "America/St_Johns"),
    ],
)
def test_a_doubt_lists_each_time_once(typed, first, another):
    found = meanings(typed, NOW)
    assert found[0] == first
    assert another in found
    assert len(set(map(times, found))) == len(found)


@pytest.mark.parametrize(
    "typed",
    ["", "?", "Narnia", "okyo", "Cambridge", "UTC+15", "-13", "+5:17", "+4:90", "+5.2", "\ud800"],
)
def test_nonsense_and_chance_matches_are_refused(typed):
    assert meanings(typed, NOW) == []


def test_text_over_a_hundred_characters_is_refused():
    assert meanings("Tokyo".ljust(100), NOW) == ["Asia/Tokyo"]
    assert meanings("Tokyo".ljust(101), NOW) == suggestions("Tokyo".ljust(101), NOW) == []


def test_every_zone_has_a_spelling_that_is_certain_and_keeps_its_time():
    for zone in ZONES:
        assert [times(each) for each in meanings(spelling(zone), NOW)] == [times(zone)], zone


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_name_shown_for_a_zone_finds_its_time(language):
    for zone in ZONES:
        assert times(zone) in map(times, meanings(name(zone, language), NOW)), zone


@settings(deadline=None)
@given(st.text() | st.text("utcgmae+-:./0359 ", max_size=8))
def test_any_text_gives_a_menu_of_real_zones(typed):
    for found in (meanings(typed, NOW), suggestions(typed, NOW)):
        assert len(set(found)) == len(found) <= 25
        assert all(map(is_zone, found))


def test_suggestions_start_from_the_menu_and_keep_cities_apart():
    assert suggestions(" ", NOW) == list(COMMON)
    assert {"Europe/Berlin", "Europe/Brussels"} <= set(suggestions("europe/b", NOW))


def test_the_menu_runs_west_to_east_with_each_time_once():
    years = [times(zone) for zone in COMMON]
    assert len(set(years)) == len(COMMON) <= 24
    assert times("Europe/Berlin") in years
    assert list(map(min, years)) == sorted(map(min, years))


def test_only_real_keys_may_be_stored():
    assert all(map(is_zone, ZONES))
    assert not any(map(is_zone, ["", "Asia", "asia/tokyo", "../UTC", "\0", "localtime", "Factory"]))


def test_every_stored_zone_has_a_name_and_a_time():
    assert [name("Asia/Tokyo", language) for language in LANGUAGES] == ["Tokyo", "東京"]
    assert name("Etc/GMT-9", "ja") == "UTC+9"
    assert local_time("Asia/Tokyo", NOW) == "21:00"
    for zone in available_timezones():
        assert all(name(zone, language) for language in LANGUAGES)
        assert len(local_time(zone, NOW)) == 5
