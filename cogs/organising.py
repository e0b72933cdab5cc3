"""What a lobby's owner does: naming it, setting it up, inviting, advertising and handing it on."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from bot import controls
from bot.discord_io.audience import may_see
from bot.discord_io.permissions import may_ping
from bot.screens.organising import name_form, organise_screen
from bot.screens.scene import escape, tidy_name
from bot.screens.screen import Screen
from bot.tables import allowances, lobby, organising, seating
from bot.tables.match import Match, deny
from bot.tables.player import Person
from cogs.core import lookup, places
from cogs.core.context import Context, refusal_line
from cogs.core.routing import Feature
from engines import Refusal

feature = Feature()


def _check(ctx: Context, match: Match) -> None:
    organising.check_owner(match, ctx.user, moderator=ctx.manages(match.table))


async def _show(ctx: Context, match: Match, remarks: Sequence[str] = ()) -> None:
    role = await lookup.role_to_ping(ctx, match.table)
    name, away = role.name if role else None, ctx.interaction.guild_id != match.table.place.guild
    await ctx.show(organise_screen(ctx.scene(match), name, remarks, away=away))


async def _change(ctx: Context, match: Match, change: Callable[[Match], object]) -> Match:
    def checked(latest: Match) -> None:
        _check(ctx, latest)
        change(latest)

    return await ctx.change(match, checked)


async def _attempt(ctx: Context, match: Match, change: Callable[[Match], object]) -> None:
    """A refusal comes with the screen, so that the owner can go on."""
    _check(ctx, match)
    try:
        await _show(ctx, await _change(ctx, match, change))
    except Refusal as refusal:
        await _show(ctx, match, [refusal_line(ctx.voice, refusal)])


@feature.about_table(controls.Organise)
async def organise(ctx: Context, match: Match) -> None:
    _check(ctx, match)
    await _show(ctx, match)


@feature.about_table(controls.AskName)
async def ask_name(ctx: Context, match: Match) -> None:
    _check(ctx, match)
    await ctx.reply.ask(name_form(ctx.scene(match)))


@feature.about_table(controls.Name)
async def name(ctx: Context, match: Match) -> None:
    text = tidy_name(" ".join(ctx.typed.split()), blank="")
    await _attempt(ctx, match, lambda m: organising.name(m, text))


@feature.table_click(controls.SetOption)
async def set_option(ctx: Context, match: Match, click: controls.SetOption) -> None:
    known = lobby.option_words(match.game)
    named = controls.decode(click.choice, lambda _: ([*known], False))
    await _attempt(
        ctx, match, lambda m: organising.set_options(m, dict(map(known.__getitem__, named)))
    )


@feature.table_click(controls.SetPace)
async def set_pace(ctx: Context, match: Match, click: controls.SetPace) -> None:
    await _attempt(ctx, match, lambda m: organising.set_pace(m, click.pace))


@feature.table_click(controls.SetSize)
async def set_size(ctx: Context, match: Match, click: controls.SetSize) -> None:
    await _attempt(ctx, match, lambda m: organising.set_size(m, click.size))


@feature.table_click(controls.KeepToInvited)
async def keep_to_invited(ctx: Context, match: Match, click: controls.KeepToInvited) -> None:
    await _attempt(ctx, match, lambda m: organising.keep_to_invited(m, click.on))


@feature.table_click(controls.StartWhenFull)
async def start_when_full(ctx: Context, match: Match, click: controls.StartWhenFull) -> None:
    seed = ctx.referee.seeds()
    await _attempt(ctx, match, lambda m: organising.start_when_full(m, click.on, seed))


@feature.table_click(controls.Uninvite)
async def uninvite(ctx: Context, match: Match, click: controls.Uninvite) -> None:
    await _attempt(ctx, match, lambda m: organising.withdraw(m, click.mark))


@feature.table_click(controls.HandOn)
async def hand_on(ctx: Context, match: Match, click: controls.HandOn) -> None:
    match = await _change(ctx, match, lambda m: organising.hand_on(m, click.mark))
    seat = match.seat_of(seating.owner(match.table) or 0)
    await ctx.show(Screen(ctx.scene(match).say("reply-handed-on", seat=seat)))


@feature.table_click(controls.Invite)
async def invite(ctx: Context, match: Match, click: controls.Invite) -> None:
    _check(ctx, match)
    people, remarks = [], []
    try:
        organising.check_shared(match)
        for user in click.users[: organising.MAX_INVITED]:
            person = _picked(ctx, match, user)
            if person and await may_see(ctx.bot, match.table.place, user):
                people.append(person)
            else:
                remarks.append(f"⚠️ {ctx.voice('deny-cannot-invite', player=f'<@{user}>')}")
        if pings := organising.pings_for(match, people):
            await ctx.spend("invitation", pings)
        again = organising.asked_before(match, people)
        match = await _change(ctx, match, lambda m: organising.invite(m, people))
        remarks += [ctx.voice("reply-not-pinged-again", name=escape(each.name)) for each in again]
    except Refusal as refusal:
        remarks.append(refusal_line(ctx.voice, refusal))
    await _show(ctx, match, remarks)


def _picked(ctx: Context, match: Match, user: int) -> Person | None:
    """As Discord describes someone who was picked from its list. None for a bot."""
    data: Mapping[str, Any] = ctx.interaction.data or {}
    resolved = data.get("resolved", {})
    account = resolved.get("users", {}).get(str(user))
    if not account or account.get("bot"):
        return None
    nick = resolved.get("members", {}).get(str(user), {}).get("nick")
    name = tidy_name(nick or account.get("global_name") or account["username"])
    return Person(id=user, name=name, language=match.table.language)


@feature.about_table(controls.Advertise)
async def advertise(ctx: Context, match: Match) -> None:
    _check(ctx, match)
    try:
        role = await lookup.role_to_ping(ctx, match.table) or deny("no-role")
        if not may_ping(role, places.granted_in(ctx.interaction, match.table.place)):
            deny("role-unmentionable")
        organising.check_advert(match)
        allowances.check(ctx.preferences, "advert", match.now)
        await ctx.change_server(lambda server: allowances.ping_role(server, match.now))
        await ctx.spend("advert")
        match = await _change(ctx, match, lambda m: organising.advertise(m, role.id))
    except Refusal as refusal:
        await _show(ctx, match, [refusal_line(ctx.voice, refusal)])
    else:
        await _show(ctx, match, [ctx.voice("reply-advertised")])
