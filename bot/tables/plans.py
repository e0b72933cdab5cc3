"""Writing a turn down move by move: my own next one, or a plan for a teammate."""

from collections.abc import Mapping
from typing import Any

from bot.tables import play, talk
from bot.tables.match import Match, deny
from bot.tables.rehearsal import Rehearsal, rehearse, write
from bot.tables.table import Status
from bot.tables.written import CONSENT, PLAN, QUEUE, Choice, Written
from engines import DecisionKind, Move, Seat, State, Words


def active_seat(match: Match) -> Seat | None:
    """The seat whose turn can be planned now."""
    match [*match.asked().values()] if match.game.cooperative else []:
        case [only] if only.kind is DecisionKind.TURN and match.player(only.seat).person:
            return only.seat
    return None


def is_acting(match: Match, seat: Seat) -> bool:
    """Whether a seat is awaited in its own turn, with no step of it under way."""
    decision = match.asked().get(seat)
    own_turn = decision and decision.kind is DecisionKind.TURN
    return bool(own_turn) and match.state.next_turn(seat) is None


def computers_to_advise(match: Match) -> list[Seat]:
    """A computer moves at once, so a plan for it is written before its turn comes."""
    seats = match.table.seats.items() if match.game.talks else ()
    return [seat for seat, player in seats if player.computer and can_queue(match, seat)]


def begin_plan(match: Match, author: Seat, computer: Seat | None) -> None:
    """For a computer's next turn or, with None, for the active player."""
    drafts = match.player(author).drafts
    if computer is None:
        drafts.pop(PLAN, None)
    elif computer not in computers_to_advise(match):
        deny("nothing-to-plan")
    elif drafting_for(match, author) != computer:
        drafts[PLAN] = Choice(seat=computer, due=False)


def drafting_for(match: Match, author: Seat) -> Seat | None:
    """The computer whose turn a player is planning, if it is one's."""
    written = match.player(author).drafts.get(PLAN)
    return written.seat if written and not written.due else None


def can_queue(match: Match, seat: Seat) -> bool:
    return match.table.status is Status.PLAYING and match.state.next_turn(seat) is not None


def mover(match: Match, author: Seat, key: str) -> Seat:
    """Whose moves a draft holds."""
    if key == PLAN and (computer := drafting_for(match, author)):
        return computer if computer in computers_to_advise(match) else deny("nothing-to-plan")
    if key == PLAN:
        return active_seat(match) or deny("nothing-to-plan")
    return author if can_queue(match, author) else deny("nothing-to-queue")


def _start(match: Match, author: Seat, choice: Choice) -> State[Any]:
    state = match.game.sketch_for(match.state.view(author), choice.seat, talk.heard(match))
    return state if choice.due else state.next_turn(choice.seat) or deny("nothing-to-queue")


def _is_due(match: Match, author: Seat, key: str) -> bool:
    """Whether a draft is for the turn that is being played."""
    return key == PLAN and not drafting_for(match, author)


def _choice(match: Match, author: Seat, key: str, moves: list[Written]) -> Choice:
    seat, due = mover(match, author, key), _is_due(match, author, key)
    return Choice(seat=seat, moves=moves, in_order=True, due=due)


def draft(match: Match, author: Seat, key: str) -> Rehearsal:
    """What a player has written so far, up to the first move that no longer fits."""
    seat, written = mover(match, author, key), match.player(author).drafts.get(key)
    choice = _choice(match, author, key, written.moves if written and written.seat == seat else [])
    return rehearse(_start(match, author, choice), author, choice, waits=not choice.due)


def extend_draft(match: Match, author: Seat, key: str, words: Words) -> None:
    """A queued turn ends with its first reveal, and is then set. A plan stops short of one."""
    so_far, move = draft(match, author, key), Move(mover(match, author, key), words)
    reveals = so_far.can_go_on and not so_far.end.can_undo(move)
    if not so_far.can_go_on or (reveals and key == PLAN):
        deny("plan-reveals")
    moves = [*so_far.moves, write(so_far.end, move)]
    match.player(author).drafts[key] = _choice(match, author, key, moves)
    if reveals:
        confirm(match, author, key)


def drop_step(match: Match, author: Seat, key: str) -> None:
    if written := match.player(author).drafts.get(key):
        written.moves = draft(match, author, key).moves[:-1]


def confirm(match: Match, author: Seat, key: str) -> None:
    """Queue the draft in secret, or post it for all to see. It replaces the author's last."""
    table, player = match.table, match.player(author)
    moves = draft(match, author, key).moves or deny("plan-empty")
    choice = _choice(match, author, key, moves)
    if key == PLAN:
        table.bulletins += 1
        choice.number = table.bulletins
    player.ahead[key] = choice
    del player.drafts[key]


def queued(match: Match, seat: Seat) -> Rehearsal | None:
    """A turn that is waiting to come, as it would go if it came now."""
    queue = match.player(seat).ahead.get(QUEUE)
    if not queue or queue.due or not can_queue(match, seat):
        return None
    return rehearse(_start(match, seat, queue), seat, queue, waits=True)


def live(match: Match) -> dict[Seat, Choice]:
    """By author, oldest first, the posted plans that have moves left for a turn not yet over."""
    plans = {s: p.ahead[PLAN] for s, p in match.table.seats.items() if PLAN in p.ahead}
    in_order = sorted(plans.items(), key=lambda item: item[1].number)
    return {author: plan for author, plan in in_order if plan.left and _is_live(match, plan)}


def posted(match: Match) -> dict[Seat, Rehearsal]:
    """By author, oldest first, what is left of each plan. Some may no longer fit."""
    return {
        author: rehearse(
            _start(match, author, plan), author, plan, waits=for_computer(match, author)
        )
        for author, plan in live(match).items()
    }


def for_computer(match: Match, author: Seat) -> bool:
    """Of a posted plan."""
    return bool(match.player(match.player(author).ahead[PLAN].seat).computer)


def _is_live(match: Match, plan: Choice) -> bool:
    if not plan.due:
        return plan.seat in computers_to_advise(match)
    if match.player(plan.seat).computer:
        return is_acting(match, plan.seat)
    return plan.seat == active_seat(match)


def playable(match: Match, plans: Mapping[Seat, Rehearsal]) -> dict[Seat, Rehearsal]:
    """Of the `posted` plans, those that the active player could play in a tap."""
    return {
        author: plan
        for author, plan in plans.items()
        if not (plan.misfit or for_computer(match, author))
    }


def play_posted(match: Match, seat: Seat, number: int) -> None:
    fitting = playable(match, posted(match))
    numbered = (each for each in fitting if match.player(each).ahead[PLAN].number == number)
    author = next(numbered, None) or deny("plan-stale")
    if seat != (active := active_seat(match)):
        deny("plan-not-yours", seat=active)
    for written in fitting[author].moves:
        play.play(match, Move(seat, written.words))
        asked = match.asked().get(author)
        if asked and asked.kind is DecisionKind.CONSENT:  # They proposed it, so they agree.
            play.play_for(match, Move(author, (CONSENT,)), "consent")
            play.run_on(match)
