"""Saying whom the table is waiting for, without naming anyone who holds a secret."""

from collections import defaultdict
from collections.abc import Sequence

from bot.screens.scene import Scene, timestamp
from bot.tables import clocks
from bot.tables.player import Need
from bot.tables.table import Status
from engines.core.moves import Seat
from renderers import Language


def headline(scene: Scene, *, mentions: bool = False) -> str:
    """The game and the decision, short enough for a lock screen."""
    match, voice = scene.match, scene.voice
    title = f"**{voice('title')}**"
    if scene.table.status is not Status.PLAYING:
        return f"{title} · {voice(f'status-{scene.table.status}')}"
    asked = match.asked()
    if scene.viewer in asked:
        decision = voice(f"decision-{asked[scene.viewer].topic}")
        return f"{title} · {with_deadline(scene, scene.viewer, decision)}"
    if (halt := match.halt) and halt.private:
        return f"{title} · {voice(f'decision-{halt.topic}')}"
    if scene.viewer or not mentions:
        return f"{title} · {_waiting_for(scene, [*asked])}"
    return f"{title} · " + " / ".join(_call(scene, seat, asked[seat].topic) for seat in asked)


def _waiting_for(scene: Scene, seats: Sequence[Seat]) -> str:
    """With the deadline by which all of them must have answered."""
    voice, match = scene.voice, scene.match
    text = voice("table-waiting-for", players=voice.listing(map(voice.seat, seats)))
    last = max(seats, key=lambda seat: clocks.deadline(match, seat) or 0, default=None)
    return with_deadline(scene, last, text) if last else text


def _call(scene: Scene, seat: Seat, topic: str) -> str:
    player, voice = scene.match.player(seat), scene.voice
    if not player.person:
        return voice("table-waiting-for", players=voice.seat(seat))
    called = player.wait and player.wait.call
    scene = scene.speaking(scene.match.language_of(seat)) if called else scene
    # A client may show an id that it has never been pinged about as "unknown user".
    who = f"<@{player.person.id}>" if called else voice.seat(seat)
    call = scene.voice("table-call", player=who, decision=scene.voice(f"decision-{topic}"))
    return with_deadline(scene, seat, call)


def summonses(scene: Scene) -> list[str]:
    """A line for those who have been called to get the table moving, each in their language."""
    match, groups = scene.match, defaultdict[tuple[Need, Language], list[str]](list)
    for seat, person in scene.table.people.items():
        if (summons := match.player(seat).summons) and summons.call:
            groups[summons.need, match.language_of(seat)].append(f"<@{person.id}>")
    return [
        scene.speaking(language).voice(f"summons-{need}", players=" ".join(dict.fromkeys(mentions)))
        for (need, language), mentions in groups.items()
    ]


def with_deadline(scene: Scene, seat: Seat, text: str) -> str:
    deadline = clocks.deadline(scene.match, seat)
    return scene.voice("with-deadline", text=text, due=timestamp(deadline)) if deadline else text


def votes_to_end(scene: Scene) -> list[str]:
    voters = tuple(seat for seat, player in scene.table.seats.items() if player.wants_end)
    return [scene.say("table-end-proposed", seats=voters)] if voters else []
