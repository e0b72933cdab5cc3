"""The owner's screen of a lobby, and the messages that call people to it."""

from collections.abc import Sequence

from bot import controls
from bot.screens.advance import switch
from bot.screens.lobby import (
    choice_name,
    heading,
    invitations,
    language_of,
    option_name,
    pace_line,
    settings_line,
)
from bot.screens.scene import Scene, link
from bot.screens.screen import MENU_SIZE, Button, Form, IdMenu, Link, Menu, Row, Screen, fit, grid
from bot.tables import holders, lobby, organising, seating
from bot.tables.pace import PACES
from bot.tables.player import Person
from renderers import LANGUAGES


def organise_screen(
    scene: Scene, role: str | None, remarks: Sequence[str] = (), *, away: bool = False
) -> Screen:
    """`role` is the name of the one that the server lets an owner ping.

    `away` from the table's server, Discord would list the wrong people to invite.
    """
    table, voice = scene.table, scene.plain
    lines = [*remarks, heading(scene), settings_line(scene), *invitations(scene)]
    name = scene.button(controls.AskName(table.id), "🏷️")
    changes = _changes(scene)
    menus: list[Row] = [Menu(voice("organise-change"), changes)] if changes else []
    if table.alone:
        return Screen(fit(lines), [*menus, [name, scene.back(controls.ShowLobby(table.id))]])
    invite = controls.Invite(table.id)
    users = IdMenu(voice("organise-invite"), (), invite, "users", organising.MAX_INVITED)
    menus.insert(0, [Button(voice("button-channel"), Link(link(table)), "✉️")] if away else users)
    if people := _people(scene):
        menus.append(Menu(voice("organise-people"), people))
    only, itself = table.invited_only, table.starts_itself
    buttons = [
        name,
        switch(voice("button-invited-only"), controls.KeepToInvited(table.id, not only), only),
    ]
    if not table.pace.live:
        control = controls.StartWhenFull(table.id, not itself)
        buttons.append(switch(voice("button-when-full"), control, itself))
    if role and not (table.advert or only or table.place.private):
        buttons.append(
            Button(voice("button-advertise", role=role), controls.Advertise(table.id), "📣")
        )
    note = scene.voice("organise-away" if away else "organise-help")
    return Screen(fit([*lines, note]), [*menus, *grid(buttons)])


def _changes(scene: Scene) -> list[Button]:
    """Each value that is not in force."""
    table, voice, game = scene.table, scene.plain, scene.match.game
    options, changes = {option.key: option for option in game.options}, []
    for word, (key, value) in lobby.option_words(game).items():
        if options[key].choices:
            label = choice_name(voice, options[key], value)
        else:
            label = voice(
                "organise-on" if value else "organise-off", option=option_name(voice, key)
            )
        if table.options[key] != value:
            changes.append(
                Button(label, controls.SetOption(table.id, controls.encode([word])), "🎲")
            )
    if not table.alone:
        changes += [
            Button(voice(f"pace-{name}"), controls.SetPace(table.id, name), "⏳")
            for name, pace in PACES.items()
            if pace != table.pace
        ]
        changes += [
            Button(voice("organise-size", count=size), controls.SetSize(table.id, size), "🪑")
            for size in game.player_counts(table.options)
            if len(table.players) <= size != lobby.capacity(scene.match)[-1]
        ]
    return changes[:MENU_SIZE]


def _people(scene: Scene) -> list[Button]:
    table, voice, options = scene.table, scene.plain, []
    for user, person in table.persons.items():
        if user != seating.owner(table):
            stamp = (table.id, holders.mark(table, user))
            options += [
                Button(voice("organise-hand-on", name=person.name), controls.HandOn(*stamp), "👑"),
                Button(
                    voice("organise-remove", name=person.name), controls.AskToRemove(*stamp), "🚪"
                ),
            ]
    for each in table.invited:
        if each.person:
            control = controls.Uninvite(table.id, holders.mark_of(table, each))
            options.append(Button(voice("organise-uninvite", name=each.person.name), control, "✉️"))
    return options[:MENU_SIZE]


def name_form(scene: Scene) -> Form:
    table, voice = scene.table, scene.plain
    title, label = voice("button-ask-name"), voice("organise-name")
    return Form(title, label, controls.Name(table.id), table.name, organising.MAX_NAME)


def invitation_screen(scene: Scene, people: Sequence[Person]) -> Screen:
    """A line for each language that they read."""
    table, by_language = scene.table, dict[Scene, list[str]]()
    scenes = {language: scene.speaking(language) for language in LANGUAGES}
    for person in people:
        by_language.setdefault(scenes[language_of(scene, person)], []).append(f"<@{person.id}>")
    lines = [
        each.voice("invitation", players=" ".join(mentions), game=each.voice("title"))
        for each, mentions in by_language.items()
    ]
    join = scene.button(controls.Join(table.id), style="primary")
    return Screen(
        fit([*lines, _summary(scene)]), [[join, scene.button(controls.Decline(table.id))]]
    )


def advert_screen(scene: Scene, role: int) -> Screen:
    voice = scene.voice
    free = lobby.capacity(scene.match)[-1] - len(scene.table.players)
    text = voice("advert", role=f"<@&{role}>", game=voice("title"), count=free)
    join = scene.button(controls.Join(scene.table.id), style="primary")
    return Screen(fit([text, _summary(scene)]), [[join]])


def _summary(scene: Scene) -> str:
    seated = scene.voice.listing(map(scene.name_of, scene.table.persons.values()))
    parts = (scene.table_name, seated, pace_line(scene, scene.table.pace))
    return "-# " + " · ".join(filter(None, parts))
