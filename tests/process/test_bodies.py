"""What the bot sends is what Discord accepts. The loopback server itself checks the limits."""

import asyncio
import json
import os
import re
from pathlib import Path
from random import Random

import pytest
from jsonschema import Draft202012Validator

from engines import GAME_IDS
from tests.process.party import Party
from tests.support.loopback import until

pytestmark = pytest.mark.asyncio(loop_scope="module")

_BESIDE_THE_CHECKOUT = Path(__file__).parents[3] / "shared" / "discord-openapi.json"
SPECIFICATION = Path(os.getenv("GAMEMASTER_TEST_OPENAPI") or _BESIDE_THE_CHECKOUT)
"""From github.com/discord/discord-api-spec."""
LOOKS = ("board", "hand", "log", "rules", "help", "games", "settings", "stats", "watch")


async def tour(party, game):
    """A few turns of a game, and a look at everything."""
    random, alice, channel = Random(game), party.alice, party.channel
    alice.locale = "ja"
    lobby = await party.gather(game)
    organiser = (await alice.tap(lobby, "organise").answer()).message
    await alice.submit(await alice.tap(organiser, "ask-name").answer(), "金曜の卓").answer()
    await alice.pick(organiser, party.discord.user("Carol")).answer()
    await party.bob.tap(lobby, "start").acknowledgement()
    await until(lambda: party.board)
    for user in (alice, party.bob) * 2:
        panel = await party.panel(user)
        for _ in range(4):
            if controls := panel.controls("move") + panel.controls("browse") + panel.picks(random):
                await user.click(panel, random.choice(controls)).answer()
    await alice.complete(channel, "play", move="").answer()
    looks = {name: await party.bob.slash(channel, name).answer() for name in LOOKS}
    await party.bob.tap(looks["board"].message, "show").answer()
    offer = await alice.slash(channel, f"new {game}").answer()
    await alice.tap(offer.message, "thread").answer()
    await party.settle()
    assert party.moves()


@pytest.mark.parametrize("game", GAME_IDS)
async def test_every_body_keeps_to_the_limits(party, game):
    await tour(party, game)
    assert not party.discord.violations
    assert party.board.pictures


@pytest.mark.skipif(not SPECIFICATION.exists(), reason="GAMEMASTER_TEST_OPENAPI names no file")
async def test_every_body_fits_discords_specification(party):
    await tour(Party(party.bot), "pandemic")
    specification = json.loads(await asyncio.to_thread(SPECIFICATION.read_bytes))
    specification["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    paths = {re.sub(r"{\w+}", "[^/]+", path): each for path, each in specification["paths"].items()}
    requests = [request for request in party.discord.requests if request.body is not None]
    for request in requests:
        operations = next(each for path, each in paths.items() if re.fullmatch(path, request.path))
        content = operations[request.method.lower()]["requestBody"]["content"]
        schema = content["application/json"]["schema"] | {"components": specification["components"]}
        Draft202012Validator(schema).validate(request.body)
    routes = {"commands", "callback", "follow_up", "send", "edit", "open_dm", "open_thread"}
    assert {request.route for request in requests} >= routes
