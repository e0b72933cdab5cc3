"""The lobby's message."""

from bot import controls
from bot.screens.scene import Scene, timestamp
from bot.screens.screen import Button, Menu, Row, Screen, fit, grid
from bot.screens.waiting import votes_to_end
from bot.tables import lobby, order, seating
from bot.tables.pace import HOUR, MINUTE, Pace
from bot.tables.player import Person, Player
from bot.tables.table import Status
from engines import Chooser, Option
from engines.core.game import LEVELS
from renderers import Language, Voice


def choice_name(voice: Voice, option: Option, choice: object) -> str:
    key = f"option-{option.key}-{choice}"
    return voice(key) if voice.has(key) else voice.name(str(choice))


def option_name(voice: Voice, key: str) -> str:
    """What a switch is called where it is listed, rather than explained."""
    brief = f"option-{key}-brief"
    return voice(brief if voice.has(brief) else f"option-{key}")


def pace_line(scene: Scene, pace: Pace) -> str:
    voice = scene.voice
    if not pace.turn or not pace.reaction:
        return voice("pace-none")
    times = {"turn": _duration(voice, pace.turn), "reaction": _duration(voice, pace.reaction)}
    key = "pace-times" if pace.live or pace.answer else "pace-times-slow"
    events = "yes" if scene.match.game.interrupts else "no"
    return voice(key, pace=pace.name, events=events, **times)


def _duration(voice: Voice, seconds: int) -> str:
    units = {"hours": HOUR, "minutes": MINUTE, "seconds": 1}
    unit = next(unit for unit, size in units.items() if seconds % size == 0)
    return voice(f"duration-{unit}", count=seconds // units[unit])


def lobby_screen(scene: Scene) -> Screen:
    table, voice = scene.table, scene.voice
    if table.status is not Status.LOBBY:
        expired = table.notice and table.notice.key == "expired"
        key = "lobby-started" if table.step else "lobby-expired" if expired else "lobby-closed"
        return Screen(voice(key, game=voice("title")))
    counts = lobby.capacity(scene.match)
    lines = [
        heading(scene),
        voice("blurb"),
        settings_line(scene),
        voice("lobby-players", count=len(table.players), least=counts[0], most=counts[-1]),
        *seat_lines(scene),
        *invitations(scene),
        *(_vote(scene, option) for option in lobby.options_to_agree(scene.match)),
        *votes_to_end(scene),
        *_starting(scene),
        voice("lobby-alone" if table.alone else "lobby-dms"),
    ]
    return Screen(fit(lines), _rows(scene))


def heading(scene: Scene) -> str:
    key = "lobby-heading-named" if scene.table_name else "lobby-heading"
    return scene.voice(key, game=scene.voice("title"), name=scene.table_name)


def settings_line(scene: Scene) -> str:
    table, voice = scene.table, scene.voice
    settings = [
        choice_name(voice, option, value) if option.choices else option_name(voice, option.key)
        for option in lobby.creator_options(scene.match.game)
        if (value := table.options[option.key])
    ]
    settings.append(pace_line(scene, table.pace))
    settings += [voice("organise-size", count=lobby.capacity(scene.match)[-1])] * bool(table.size)
    return "-# " + " · ".join(settings)


def _starting(scene: Scene) -> list[str]:
    table, voice = scene.table, scene.voice
    lines = [voice("lobby-invited-only")] * table.invited_only
    if table.starts_at:
        lines.append(voice("lobby-starts-at", when=timestamp(table.starts_at)))
    elif table.starts_itself and not table.pace.live:
        lines.append(voice("lobby-starts-itself", count=lobby.capacity(scene.match)[-1]))
    return lines


def seat_lines(scene: Scene) -> list[str]:
    """The players in their order, and how that came about."""
    table, voice, lines = scene.table, scene.voice, []
    apart = scene.match.game.bystanders(table.options, len(table.players))
    for seat, player in table.seats.items():
        role = [voice.name(apart[seat])] if seat in apart and len(table.players) > 1 else []
        owns = player.person and player.person.id == seating.owner(table) and not player.further
        crown = " 👑" * bool(owns and not table.alone)
        parts = [f"**{voice.seat(seat)}**{crown}", *role, *_choices_of(scene, player)]
        lines.append(f"{seat}. {' · '.join(parts)}")
    return lines + [voice(f"lobby-order-{order.method(scene.match)}")] * (len(lines) > 1)


def language_of(scene: Scene, person: Person) -> Language:
    preferences = scene.match.preferences.get(person.id)
    return (preferences.language if preferences else None) or person.language


def invitations(scene: Scene) -> list[str]:
    """A rematch asks each in their own language, since the lobby itself is its ping."""
    invited = [(each.invited_in, each.person) for each in scene.table.invited if each.person]
    lines = [
        scene.speaking(language_of(scene, person)).voice("lobby-invited", player=f"<@{person.id}>")
        for call, person in invited
        if not call
    ]
    names = [scene.name_of(person) for call, person in invited if call]
    return lines + [scene.voice("lobby-asked", names=scene.voice.listing(names))] * bool(names)


def own_seat_buttons(scene: Scene) -> list[Button]:
    """In a cooperative game, one seat more or less for the reader."""
    match, table = scene.match, scene.table
    if not (match.game.cooperative and (table.alone or scene.viewer)):
        return []
    seats = table.people if table.alone else table.held_with(scene.viewer)
    more = [scene.button(controls.AddSeat(table.id), "🙋")] * (not lobby.is_full(match))
    return more + [scene.button(controls.DropSeat(table.id))] * (len(seats) > 1)


def _vote(scene: Scene, option: Option) -> str:
    voice, advice = scene.voice, f"option-{option.key}-computers"
    line = voice("lobby-vote", option=voice(f"option-{option.key}"))
    applies = voice.has(advice) and any(player.computer for player in scene.table.players)
    return f"{line} {voice(advice)}" if applies else line


def _choices_of(scene: Scene, player: Player) -> list[str]:
    voice = scene.voice
    return [
        *(voice(f"level-{level}") for level in LEVELS if level == player.computer),
        *(voice.name(pick) for pick in player.picks.values()),
        *(f"✅ {voice(f'option-{key}')}" for key in player.agreed),
    ]


def _rows(scene: Scene) -> list[Row]:
    table, voice = scene.table, scene.plain
    main = [
        scene.button(controls.Join(table.id), style="primary"),
        scene.button(controls.LeaveLobby(table.id)),
        scene.button(controls.Start(table.id), style="success"),
        scene.button(controls.ShowRules(table.id), "📖"),
        scene.button(controls.ShowOrder(table.id), "🪑"),
    ]
    if table.alone:
        main = [*main[2:], scene.button(controls.AskToEnd(table.id))]
    extras = [
        Button(
            voice("button-add-computer", level=voice(f"level-{level}")),
            controls.AddComputer(table.id, level),
            "🤖",
        )
        for level in LEVELS
    ]
    if scene.match.game.lessons:
        extras.insert(0, Button(voice("button-learn-game"), controls.ShowLessons(table.game), "🎓"))
    if any(player.computer for player in table.players):
        extras.append(scene.button(controls.RemoveComputer(table.id)))
    extras += own_seat_buttons(scene) if table.alone else []
    extras.insert(0, organise_button(scene))
    extras += [
        Button(voice(f"option-{option.key}"), controls.Vote(table.id, option.key), "🗳️")
        for option in lobby.options_to_agree(scene.match)
    ]
    menus = [_picks(scene, o) for o in scene.match.game.options if o.chooser is Chooser.EACH_SEAT]
    return [main, *grid(extras), *menus]


def organise_button(scene: Scene) -> Button:
    key = "button-options" if scene.table.alone else "button-organise"
    return Button(scene.plain(key), controls.Organise(scene.table.id), "⚙️")


def _picks(scene: Scene, option: Option) -> Menu:
    voice, stamp = scene.plain, (scene.table.id, option.key)
    several = any(player.further for player in scene.table.players)
    return Menu(
        voice(
            "lobby-pick-newest" if several else "lobby-pick", option=voice(f"option-{option.key}")
        ),
        [
            Button(voice("standing-random"), controls.Pick(*stamp), "🎲"),
            *(
                Button(
                    choice_name(voice, option, choice),
                    controls.Pick(*stamp, str(choice)),
                    note=scene.presenter.explain_choice(voice, str(choice)),
                )
                for choice in option.choices
            ),
        ],
    )
