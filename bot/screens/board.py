"""The message that tells the channel how the game stands. It holds only what is public."""

from collections.abc import Mapping

from bot import controls
from bot.controls import encode
from bot.screens.lobby import pace_line
from bot.screens.scene import Scene, timestamp
from bot.screens.screen import MAX_ROWS, Button, Row, Screen, fit, grid
from bot.screens.spelling import spell_in_order, spell_written
from bot.screens.waiting import headline, summonses, votes_to_end
from bot.tables import calls, plans, seating
from bot.tables.recap import Recap
from bot.tables.rehearsal import Rehearsal
from bot.tables.table import Proposal, Status
from bot.tables.written import PLAN
from engines import DecisionKind, Seat

_FOR_THE_OVERDUE = (controls.KeepWaiting, controls.Cover, controls.OpenSeat)


def board_screen(scene: Scene, recap: Recap, *, pictures: bool = True) -> Screen:
    """Without `pictures`, the board is spelt out instead."""
    presenter, voice = scene.presenter, scene.voice
    posted = plans.posted(scene.match)
    fitting = {author: plan for author, plan in posted.items() if not plan.misfit}
    tail = [*presenter.status(voice, scene.view), *legend(scene), *_notices(scene)]
    tail += plan_lines(scene, posted)
    if not pictures:
        tail += presenter.details(voice, scene.view)
    # Only the latest plan is drawn, since arrows could not show whose each is.
    arrows = [*fitting.values()][-1].events if fitting else ()
    picture = scene.board_picture(recap.recent, plan=arrows)
    head = [headline(scene, mentions=True), *summonses(scene)]
    head += [f"-# 🏷️ {scene.table_name}"] * bool(scene.table_name)
    text = fit(head, scene.story(recap.turns.values()), tail)
    return Screen(text, _rows(scene, plan_buttons(scene, posted)), [picture] * pictures)


def legend(scene: Scene) -> list[str]:
    presenter, voice, view = scene.presenter, scene.voice, scene.view
    return [
        f"{presenter.symbol(view, seat)} {seat} **{voice.seat(seat)}** · "
        + presenter.legend(voice, view, seat)
        for seat in scene.table.seats
    ]


def plan_lines(scene: Scene, posted: Mapping[Seat, Rehearsal]) -> list[str]:
    return [_plan_line(scene, author, plan) for author, plan in posted.items()]


def plan_buttons(scene: Scene, posted: Mapping[Seat, Rehearsal]) -> list[Button]:
    authors = plans.playable(scene.match, posted)
    key = "button-plan-play" if len(authors) == 1 else "button-plan-play-of"
    return [
        Button(
            scene.plain(key, seat=scene.plain.seat(author)),
            controls.PlayPlan(scene.table.id, scene.match.player(author).ahead[PLAN].number),
            "🧭",
            "success",
        )
        for author in authors
    ]


def _open_seat_line(scene: Scene, seat: Seat) -> str:
    table = scene.table
    last = next((each.person for each in reversed(table.former) if each.seat == seat), None)
    if last is None:
        return scene.say("notice-seat-open", seat=seat)
    key = "table-seat-emptied" if seating.is_barred(table, last.id) else "table-seat-left"
    return scene.voice(key, seat=scene.voice.seat(seat), name=scene.name_of(last))


def _plan_line(scene: Scene, author: Seat, plan: Rehearsal) -> str:
    who = scene.voice.seat(author)
    if plan.misfit:
        return scene.voice("plan-withdrawn", seat=who, move=spell_written(scene, plan.misfit.move))
    key = "plan-posted-for" if plans.for_computer(scene.match, author) else "plan-posted"
    mover = scene.voice.seat(scene.match.player(author).ahead[PLAN].seat)
    return scene.voice(key, seat=who, other=mover, moves=spell_in_order(scene, plan.moves))


def _proposal_line(scene: Scene, proposal: Proposal) -> str:
    voice = scene.voice
    missing = voice.listing(voice.seat(s) for s in scene.table.people if s not in proposal.agreed)
    if proposal.pace:
        return voice("proposal-pace", pace=pace_line(scene, proposal.pace), missing=missing)
    name = scene.name_of(proposal.person) if proposal.person else ""
    returns = proposal.person and scene.table.has_sat(proposal.person.id)
    return voice(
        "proposal-return" if returns else "proposal-sit",
        name=name,
        number=proposal.seat,
        missing=missing,
    )


def _notices(scene: Scene) -> list[str]:
    table, match = scene.table, scene.match
    lines = [_open_seat_line(scene, seat) for seat, player in table.seats.items() if player.vacant]
    if table.notice and table.notice.key != "seat-open":
        lines.append(scene.say(f"notice-{table.notice.key}", seat=table.notice.seat))
    if table.status is Status.PLAYING and (halt := match.halt) and halt.private:
        lines.append(scene.say("table-private-halt"))
    for seat in _overdue(scene):
        lines.append(scene.say("table-overdue", seat=seat))
    for seat, player in table.seats.items():
        if player.away_until > match.now:
            until = timestamp(player.away_until, "f")
            lines.append(scene.voice("table-away", seat=scene.voice.seat(seat), until=until))
    lines += [_proposal_line(scene, proposal) for proposal in table.proposals]
    return lines + votes_to_end(scene)


def _overdue(scene: Scene) -> list[Seat]:
    return [seat for seat in calls.absent(scene.match) if not scene.match.player(seat).vacant]


def _rows(scene: Scene, plays: list[Button]) -> list[Row]:
    table = scene.table
    usual = [
        scene.button(controls.OpenPanel(table.id), "🎲", style="primary"),
        scene.button(controls.ShowHand(table.id), "🃏"),
        scene.button(controls.ShowRules(table.id), "📖"),
        scene.button(controls.ShowBoard(table.id), "🌐"),
        *[scene.button(controls.Watch(table.id), "👀")] * (not table.alone),
    ]
    special = _answers(scene)
    if table.status is Status.PAUSED:
        special.append(scene.button(controls.Resume(table.id), style="success"))
    if table.shelved and not table.voting_to_end:
        special.append(scene.button(controls.VoteToEnd(table.id), style="danger"))
    special += plays
    for proposal in table.proposals:
        kind = (
            "pace"
            if not proposal.person
            else "return"
            if table.has_sat(proposal.person.id)
            else "sit"
        )
        yes, no = (controls.Answer(table.id, proposal.number, agrees) for agrees in (True, False))
        special.append(Button(scene.plain(f"button-allow-{kind}"), yes, style="success"))
        special.append(Button(scene.plain(f"button-refuse-{kind}"), no))
    if table.voting_to_end:
        special += [
            scene.button(controls.VoteToEnd(table.id), style="danger"),
            scene.button(controls.PlayOn(table.id)),
        ]
    # One seat at a time keeps the buttons few; the next shows once this one is dealt with.
    for seat in _overdue(scene)[:1]:
        special += [scene.button(kind(table.id, seat)) for kind in _FOR_THE_OVERDUE]
    for seat in [seat for seat, player in table.seats.items() if player.vacant][:1]:
        special += [
            scene.button(controls.Sit(table.id, seat), style="success"),
            scene.button(controls.ShowSeats(table.id), "🤖"),
        ]
    for seat in [s for s in calls.absent(scene.match) if s not in _overdue(scene)][:1]:
        special.append(scene.button(controls.Cover(table.id, seat)))
    return [*grid(special)[: MAX_ROWS - 1], usual]


def _answers(scene: Scene) -> list[Button]:
    """Consent can be given from the channel, if the request itself is public."""
    for seat, decision in scene.match.asked().items():
        if decision.kind is DecisionKind.CONSENT and not decision.private:
            return consent_buttons(scene, seat) if scene.match.player(seat).person else []
    return []


def consent_buttons(scene: Scene, seat: Seat) -> list[Button]:
    stamp = scene.stamp(seat)
    yes, no = (controls.MakeMove(*stamp, encode([word])) for word in ("accept", "decline"))
    # A standing consent never answers what would tell of a secret hand.
    telling = any(each.telling for each in scene.match.decisions if each.seat == seat)
    return [
        Button(scene.plain.name("accept"), yes, style="success"),
        Button(scene.plain.name("decline"), no, style="danger"),
        *[scene.button(controls.AcceptAlways(*stamp))] * (not telling),
    ]
