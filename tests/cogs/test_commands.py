"""Every command, in both languages, against Discord's limits."""

import re


def walk(node):
    yield node
    for child in node.get("options") or ():
        yield from walk(child)


def size(node):
    texts = [(node[k], node[f"{k}_localizations"]["ja"]) for k in ("description",) if k in node]
    texts.append((node["name"], (node.get("name_localizations") or {}).get("ja", "")))
    own = sum(max(map(len, pair)) for pair in texts) + len(str(node.get("value", "")))
    return own + sum(map(size, [*node.get("options", ()), *node.get("choices", ())]))


def synced(rig):
    return [r.json for r in rig.env.http_requests if r.method == "PUT" and "commands" in r.path]


async def test_every_name_and_description_is_translated_and_within_the_limits(rig):
    [commands] = synced(rig)
    for command in commands:
        assert size(command) <= 8000
        for node in walk(command):
            japanese = (node.get("name_localizations") or {}).get("ja")
            assert japanese or node["name"] in rig.presenters
            for name in filter(None, (node["name"], japanese)):
                assert re.fullmatch(r"[-_\w]{1,32}", name)
                assert name == name.lower()
            assert 1 <= len(node["description"]) <= 100
            assert 1 <= len(node["description_localizations"]["ja"]) <= 100
            assert len(node.get("options", ())) <= 25
            for choice in node.get("choices", ()):
                assert len(choice["name"]) <= 100
                assert len(choice["name_localizations"]["ja"]) <= 100
    for siblings in [commands, *(node.get("options", ()) for c in commands for node in walk(c))]:
        names = [(n.get("name_localizations") or {}).get("ja", n["name"]) for n in siblings]
        assert len(set(names)) == len(names)


async def test_commands_are_not_sent_again_after_a_restart(rig):
    await rig.restart()
    assert len(synced(rig)) == 1


async def test_only_the_guilds_intent_is_asked_for(rig):
    assert [name for name, on in rig.bot.intents if on] == ["guilds"]
