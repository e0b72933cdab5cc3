"""Time zones as people type and read them, in either language."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from renderers import LANGUAGES, Language
from renderers.core.folding import fold

COMMON: tuple[str, ...] = (
    *("Pacific/Honolulu", "America/Anchorage", "America/Los_Angeles", "America/Denver"),
    *("America/Chicago", "America/New_York", "America/Sao_Paulo", "UTC", "Europe/London"),
    *("Europe/Paris", "Europe/Athens", "Africa/Johannesburg", "Europe/Moscow", "Asia/Dubai"),
    *("Asia/Karachi", "Asia/Kolkata", "Asia/Bangkok", "Asia/Singapore", "Asia/Tokyo"),
    *("Australia/Adelaide", "Australia/Sydney", "Pacific/Auckland"),
)
_MOST, _LONGEST = 25, 100
# What Babel lacks, or reads otherwise than people do. A word in several rows is doubtful.
_EXTRA = {
    "America/New_York": "ET EST EDT EST5EDT Eastern NYC Boston Miami WashingtonDC Georgia ボストン",
    "America/Los_Angeles": "PT PST PDT PST8PDT LA SanFrancisco Seattle サンフランシスコ シアトル",
    "America/Chicago": "CT CST CDT CST6CDT Dallas Houston",
    "America/Denver": "MT MST MDT MST7MDT",
    "America/Phoenix": "MST",
    "America/Anchorage": "AKST AKDT",
    "America/Toronto": "Ottawa",
    "America/Sao_Paulo": "BRT RioDeJaneiro",
    "UTC": "GMT GreenwichMeanTime グリニッジ標準時",
    "Europe/London": "BST GMT GreenwichMeanTime グリニッジ標準時 UK Britain England Scotland 英国",
    "Europe/Paris": "CET CEST",
    "Europe/Madrid": "Barcelona バルセロナ",
    "Europe/Lisbon": "WET WEST",
    "Europe/Athens": "EET EEST",
    "Europe/Moscow": "MSK",
    "Asia/Tokyo": "JST JP Osaka Kyoto 大阪 京都 名古屋 札幌 福岡 とうきょう おおさか にほん",
    "Asia/Seoul": "KST Korea",
    "Asia/Shanghai": "CST Beijing 北京 ペキン",
    "Asia/Singapore": "SGT",
    "Asia/Hong_Kong": "HKT",
    "Asia/Kolkata": "IST Delhi NewDelhi Mumbai Bangalore デリー ニューデリー ムンバイ",
    "Asia/Jerusalem": "IST",
    "Asia/Tbilisi": "Georgia",
    "Europe/Dublin": "IST",
    "America/Mexico_City": "CST",
    "Australia/Sydney": "AET AEST AEDT",
    "Australia/Brisbane": "AEST",
    "Australia/Adelaide": "ACST ACDT",
    "Australia/Darwin": "ACST",
    "Australia/Perth": "AWST",
    "Pacific/Auckland": "NZT NZST NZDT",
}
_COUNTRIES = {"US": ("US", "USA", "America", "アメリカ", "米国"), "AU": ("豪州",)}
_NOT_PLACES = {"North", "South", "East", "West", "Center", "General", "Continental"}
_OFFSET = re.compile(r"(etc/)?(?:utc|gmt)?([+-])(?:(\d\d?)(?::?(\d\d)|\.(\d\d?))?)?")
_DECIMALS = {"0": 0, "00": 0, "5": 30, "50": 30, "75": 45, "30": 30, "45": 45}  # 5.30 is 5:30.


def is_zone(zone: str) -> bool:
    return zone in _keys()


def meanings(typed: str, now: float) -> list[str]:
    """What the text could mean, best first. One zone is certain, several are a doubt."""
    if len(typed) > _LONGEST:
        return []
    if (exact := _exact(typed, now)) is not None:
        return exact
    key = _key(typed)
    starting, containing = _fragments(key)
    found = _distinct(starting + containing, now)
    # Four bytes are four letters, or two Japanese characters. Less may match by chance.
    # So may the name of a little-known place: "Cambridge" is not Cambridge Bay.
    plain = starting and starting[0] in _known() and len(key.encode()) >= 4
    return found if plain or len(found) > 1 else []


def suggestions(typed: str, now: float) -> list[str]:
    """Places that keep the same time stay apart here, since people look for their own city."""
    if len(typed) > _LONGEST:
        return []
    if not typed.strip():
        return list(COMMON)
    if (offsets := _offsets(typed, now)) is not None:
        return offsets
    starting, containing = _fragments(_key(typed))
    return list(dict.fromkeys([*(_exact(typed, now) or ()), *starting, *containing]))[:_MOST]


def spelling(zone: str) -> str:
    """Text that certainly means the zone. IANA's `Etc/GMT-9` is what people call UTC+9."""
    fixed = re.fullmatch(r"Etc/GMT([+-][1-9]\d?)", zone)
    return f"UTC{-int(fixed[1]):+}" if fixed else _canonical(zone)


def name(zone: str, language: Language) -> str:
    zone = spelling(zone)
    city: str | None = _locale(language).time_zones.get(zone, {}).get("city")
    return city or zone.rpartition("/")[2].replace("_", " ")


def local_time(zone: str, now: float) -> str:
    return f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}"


def _exact(typed: str, now: float) -> list[str] | None:
    if (offsets := _offsets(typed, now)) is not None:
        return offsets
    key, index = _key(typed), _index()
    zones = index.get(key) or index.get(re.sub("(standard)?time(zone)?$|時間$|標準時$", "", key))
    return _distinct(zones, now) if zones else None


def _offsets(typed: str, now: float) -> list[str] | None:
    """None if the text is not written as an offset, and empty if no zone has that offset."""
    text = re.sub("[‐-―−ー]", "-", unicodedata.normalize("NFKC", typed).lower().replace("±", "+"))
    if not (match := _OFFSET.fullmatch(re.sub(r"[^\w+:./-]", "", text))):
        return None
    etc, signed, hours, minutes, decimals = match.groups()
    sign = int(f"{signed}1")
    if hours is None:  # Still being typed.
        return list(filter(is_zone, (f"Etc/GMT{-sign * hour:+}" for hour in range(1, 15))))
    extra = _DECIMALS.get(decimals) if decimals else int(minutes or 0)
    if extra is None or extra >= 60:
        return []
    if extra:  # IANA has fixed zones for whole hours only, so find the places that use it.
        offset, day = sign * timedelta(hours=int(hours), minutes=extra), int(now // 86400)
        return _distinct((zone for zone in _known() if offset in _year(zone, day)), now)
    hour = sign * int(hours)
    fixed = [f"Etc/GMT{each:+}" for each in ((-hour, hour) if etc else (-hour,))]
    return list(filter(is_zone, fixed)) if hour else ["UTC"]


def _fragments(key: str) -> tuple[list[str], list[str]]:
    """The zones with a name that starts with the key, and those with one that contains it."""
    names = [each for each in _index() if key in each] if key else []
    starting = (zone for each in names if each.startswith(key) for zone in _index()[each])
    return _ranked(starting), _ranked(zone for each in names for zone in _index()[each])


def _distinct(zones: Iterable[str], now: float) -> list[str]:
    """Of the zones that keep the same time through the coming year, only the first."""
    first: dict[object, str] = {}
    for zone in zones:
        first.setdefault(_year(zone, int(now // 86400)), zone)
        if len(first) == _MOST:
            break
    return list(first.values())


@lru_cache(maxsize=512)
def _year(zone: str, day: int) -> tuple[timedelta | None, ...]:
    return tuple(map(ZoneInfo(zone).utcoffset, _noons(day)))


@lru_cache(maxsize=1)
def _noons(day: int) -> list[datetime]:
    return [datetime(1970, 1, 1, 12) + timedelta(days=day + each) for each in range(366)]


def _key(text: str) -> str:
    return fold.__wrapped__(text).replace(" ", "")  # Uncached, or it would evict the moves' words.


def _canonical(zone: str) -> str:
    target = str(get_global("zone_aliases").get(zone, zone))
    return "UTC" if target in ("Etc/UTC", "Etc/GMT") else target if is_zone(target) else zone


def _ranked(zones: Iterable[str]) -> list[str]:
    known = _known()
    return sorted(set(zones), key=lambda zone: (known.get(zone, len(known)), zone))


@cache
def _keys() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


@cache
def _locale(language: Language) -> Locale:
    return Locale(language)


@cache
def _known() -> dict[str, int]:
    """The best-known places, ranked. Windows names one for each way of keeping time."""
    zones = map(_canonical, (*_EXTRA, *COMMON, *get_global("windows_zone_mapping").values()))
    return {zone: rank for rank, zone in enumerate(dict.fromkeys(filter(is_zone, zones)))}


@cache
def _index() -> dict[str, list[str]]:
    """Every name, folded, with its zones."""
    names: list[tuple[str, str]] = []
    countries, regions = get_global("zone_territories"), get_global("meta_zones")
    # "Eastern Time" means New York, though Panama's time has that name too.
    leaders = {regions.get(zone): zone for zone in COMMON}
    for key in _keys():
        zone, city = _canonical(key), key.rpartition("/")[2]
        if zone != "UTC" and (zone.startswith("Etc/") or "/" not in zone):
            continue  # Offsets are parsed, and the likes of EST5EDT are in _EXTRA.
        texts = [key] if city in _NOT_PLACES else [key, city]
        country, region = str(countries.get(zone)), regions.get(zone)
        for language in LANGUAGES if key == zone else ():
            locale = _locale(language)
            own = locale.time_zones.get("Etc/UTC" if zone == "UTC" else zone, {})
            texts += [name(zone, language), *own.get("long", {}).values()]
            if country.isalpha() and country != "ZZ":
                texts += [locale.territories.get(country, ""), *_COUNTRIES.get(country, ())]
            if region and leaders.get(region, zone) == zone:
                texts += locale.meta_zones.get(region, {}).get("long", {}).values()
        names += [(text, zone) for text in set(texts) if text]
    return _grouped(names) | _grouped((w, z) for z, words in _EXTRA.items() for w in words.split())


def _grouped(names: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for text, zone in names:
        groups.setdefault(_key(text), []).append(zone)
    return {key: _ranked(zones) for key, zones in groups.items()}
