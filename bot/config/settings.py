"""A host's settings, from the environment and then the `.env` file."""

import os
import re
from typing import Annotated, Literal

from pydantic import Field, SecretStr, ValidationInfo, field_validator, model_validator
from pydantic_settings import BaseSettings, InitSettingsSource, NoDecode, PydanticBaseSettingsSource
from yarl import URL

from bot.config import dotenv
from bot.store.postgres_url import with_variables
from bot.store.store import POSTGRES, SQLITE


def complete_address(url: str) -> str:
    """asyncpg reads `PGPASSWORD` and its like from the environment, but knows nothing of `.env`."""
    if not url.startswith(POSTGRES):
        return url
    in_file = dotenv.read().settings
    return with_variables(url, {name: in_file[name] for name in in_file if not os.getenv(name)})


class Settings(BaseSettings, env_ignore_empty=True):
    """Each has a text, `setting-<name>`, that says what it takes."""

    discord_token: SecretStr | None = None
    database_url: str = "sqlite:///gamemaster.db"
    discord_api_url: str | None = None
    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    metrics_port: int | None = Field(default=None, ge=1, le=65535)
    metrics_host: str = Field(default="127.0.0.1", pattern=r"^([\w.-]+|[\w.%]*:[\w.%]*:[\w.%:]*)$")
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        """The file is read by our own parser: python-dotenv mangles quoted Windows paths."""
        in_file = dotenv.read().settings
        ours = {name: in_file.get(name.upper()) for name in cls.model_fields}
        return init_settings, env_settings, InitSettingsSource(settings_cls, ours)

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, given: dict[str, object]) -> dict[str, object]:
        """Docker's `--env-file` and Windows' `set` pass quotes on as part of the value."""
        tidied = {name: dotenv.unquote(v) if isinstance(v, str) else v for name, v in given.items()}
        return {name: value for name, value in tidied.items() if value not in ("", None)}

    @field_validator("discord_token")
    @classmethod
    def _bare_token(cls, token: SecretStr | None) -> SecretStr | None:
        if token is None:
            return None
        if found := re.fullmatch(r"(?i:bot\s+)?([A-Za-z0-9_.+/=-]+)", token.get_secret_value()):
            return SecretStr(found[1])
        raise ValueError

    @field_validator("database_url")
    @classmethod
    def _lasting_database(cls, url: str) -> str:
        if not url.startswith((SQLITE, *POSTGRES)) or url in (SQLITE, f"{SQLITE}:memory:"):
            raise ValueError
        return complete_address(url)

    @field_validator("discord_api_url")
    @classmethod
    def _web_address(cls, text: str | None) -> str | None:
        if text and not (URL(text).scheme in ("http", "https") and URL(text).host):
            raise ValueError
        return text and text.rstrip("/")

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _listed(cls, value: object) -> object:
        return re.findall(r"[^\s,、\[\]]+", value) if isinstance(value, str) else value

    @field_validator("shard_ids")
    @classmethod
    def _among_the_shards(cls, ids: list[int] | None, info: ValidationInfo) -> list[int] | None:
        shards = range(info.data.get("shard_count") or 0)
        if ids is not None and not (ids and all(each in shards for each in ids)):
            raise ValueError
        return ids and sorted(set(ids))

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_capitals(cls, level: str) -> str:
        return level.upper()
