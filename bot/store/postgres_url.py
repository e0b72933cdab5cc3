"""A PostgreSQL address as hosts are given it, which is written for libpq and not for asyncpg."""

import ssl
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

from bot.store.database import StoreError

VARIABLES = {
    "PGDATABASE": "dbname",
    "PGSSLMINPROTOCOLVERSION": "ssl_min_protocol_version",
    "PGSSLMAXPROTOCOLVERSION": "ssl_max_protocol_version",
    "PGTARGETSESSIONATTRS": "target_session_attrs",
    **{
        f"PG{name.upper()}": name
        for names in (
            ("host", "port", "user", "password", "passfile", "service", "krbsrvname", "gsslib"),
            ("sslmode", "sslcert", "sslkey", "sslrootcert", "sslcrl", "sslnegotiation"),
        )
        for name in names
    },
}
"""Those of the environment that asyncpg reads, and the parameter that each stands for."""

_TUNING = ("keepalives", "tcp_user_timeout", "fallback_application_name", "sslcompression")
_SAFEGUARDS = ("channel_binding", "gssencmode")
"""asyncpg has neither. Doing without is right only if the address would allow that."""


def with_variables(url: str, variables: Mapping[str, str]) -> str:
    """The address, with what it leaves open taken from some `VARIABLES`."""
    base, given = _split(url)
    added = {VARIABLES[name]: value for name, value in variables.items() if name in VARIABLES}
    scheme, _, rest = base.partition("://")
    place, slash, database = rest.partition("/")
    host = place.rpartition("@")[2]
    if host and "port" in added and ":" not in host.rpartition("]")[2]:
        # asyncpg gives such a host the usual port before it reads the parameters.
        base = f"{scheme}://{place}:{added['port']}{slash}{database}"
    return _join(base, added | given) if added else url


def for_asyncpg(url: str) -> tuple[str, float | None]:
    """The address and its `connect_timeout`. asyncpg would send the server all that it doesn't
    know, as settings. Raises `StoreError` and `ValueError`."""
    base, given = _split(url)
    timeout = float(given.pop("connect_timeout", 0))
    for name in _SAFEGUARDS:
        if (value := given.pop(name, "prefer")) not in ("prefer", "disable"):
            raise StoreError("safeguard", f"{name}={value}")
    if given.get("sslrootcert") == "system":  # asyncpg would take it for a file's name.
        given = {"sslmode": "verify-full"} | given
        given["sslrootcert"] = ssl.get_default_verify_paths().cafile or "system"
    for name in ("sslrootcert", "sslcert", "sslkey", "sslcrl"):
        if given.get(name) and not Path(given[name]).is_file():
            raise StoreError("certificate", name)
    kept = {name: value for name, value in given.items() if not name.startswith(_TUNING)}
    return _join(base, kept), timeout if timeout > 0 else None


def _split(url: str) -> tuple[str, dict[str, str]]:
    base, _, query = url.partition("?")
    return base, dict(parse_qsl(query))


def _join(base: str, parameters: Mapping[str, str]) -> str:
    return f"{base}?{urlencode(parameters)}" if parameters else base
