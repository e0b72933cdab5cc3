"""Gathering players, and dealing."""

import secrets
from typing import Any

from bot.tables import clocks, seating
from bot.tables.match import Match, deny
from bot.tables.pace import MINUTE, Pace
from bot.tables.player import Person, Player
from bot.tables.table import Place, Status, Table
from engines import Chooser, Game, Json, Level, Option, Seat, TurnBegan
from renderers import Language

START_AFTER = 10 * MINUTE


def new_table(
    game: Game[Any],
    place: Place,
    language: Language,
    pace: Pace,
    options: Json,
    now: float,
    *people: Person,
) -> Table:
    return Table(
        id=secrets.randbits(48),
        game=game.id,
        place=place,
        language=language,
        pace=pace,
        options=game.read_options(options),
        format=game.format,
        hints=game.cooperative,
        created_at=now,
        touched_at=now,
        clocks_checked=now,
        owner=people[0].id if people else None,
        players=[Player(person=person) for person in people],
    )


def fill_with_computers(match: Match, level: Level) -> None:
    """So that someone who is alone can start at once."""
    players = match.table.players
    while len(players) < capacity(match)[0]:
        players.append(Player(computer=level, number=_next_number(match)))


def creator_options(game: Game[Any]) -> list[Option]:
    return [option for option in game.options if option.chooser is Chooser.CREATOR]


def option_words(game: Game[Any]) -> dict[str, tuple[str, object]]:
    """Every value of each of those, by the word `key=value`."""
    return {
        f"{option.key}={value}": (option.key, value)
        for option in creator_options(game)
        for value in option.choices or (False, True)
    }


def rematch(old: Match, place: Place, person: Person) -> Table:
    """A lobby with the same game and options, to which the other people are invited.

    Votes and picks stay, and everyone moves up one seat.
    """
    old.seat_of(person.id)
    old.require(Status.FINISHED, Status.ABANDONED)
    before = old.table
    if before.challenge:
        deny("challenge-once")
    if before.branched_at:
        deny("branch-rematch")
    if place.guild != before.place.guild:
        deny("another-server" if before.place.guild else "rematch-in-dm")
    chosen = [o.key for o in old.game.options if o.chooser in (Chooser.CREATOR, Chooser.HOST)]
    options = {key: before.options[key] for key in chosen}
    table = new_table(old.game, place, before.language, before.pace, options, old.now)
    table.hints, table.owner = before.hints, person.id
    table.name, table.size, table.invited_only = before.name, before.size, before.invited_only
    agreed = [o.key for o in old.game.options if o.chooser is Chooser.EVERYONE]
    for seat, was in before.seats.items():
        player = Player(person=was.person, computer=was.computer, number=seat, picks=was.picks)
        player.person = person if was.person and was.person.id == person.id else was.person
        player.rank = (seat - 2) % len(before.players)
        if was.person:
            player.agreed = [key for key in agreed if before.options[key]]
            if was.person.id == person.id:
                player.further = bool(table.people)
                table.players.append(player)
            elif not invitation(table, was.person.id):
                table.invited.append(player)
        elif was.computer:
            table.players.append(player)
    return table


def capacity(match: Match) -> range:
    counts, size = match.game.player_counts(match.table.options), match.table.size
    return range(counts[0], size + 1) if size and size in counts else counts


def is_full(match: Match) -> bool:
    return len(match.table.players) >= capacity(match)[-1]


def join(match: Match, person: Person) -> None:
    if match.table.seat_of(person.id):
        deny("already-seated")
    match.require(Status.LOBBY)
    table = match.table
    if seating.is_barred(table, person.id):
        deny("removed")
    if table.alone or (table.invited_only and not invitation(table, person.id)):
        deny("invited-only")
    player = invitation(table, person.id) or Player()
    table.invited = [each for each in table.invited if each is not player]
    taken = {pick for each in table.players for pick in each.picks.items()}
    player.person, player.picks = person, dict(player.picks.items() - taken)
    _add(match, player)


def invitation(table: Table, user: int) -> Player | None:
    return next((each for each in table.invited if each.person and each.person.id == user), None)


def uninvite(table: Table, user: int) -> None:
    table.invited.remove(invitation(table, user) or deny("not-invited"))


def decline(match: Match, user: int) -> None:
    match.require(Status.LOBBY)
    if match.table.seat_of(user):
        deny("already-seated")
    uninvite(match.table, user)


def leave(match: Match, user: int) -> None:
    """Or turn down an invitation."""
    match.require(Status.LOBBY)
    if invited := invitation(match.table, user):
        match.table.invited.remove(invited)
    else:
        seating.leave(match, user)


def add_computer(match: Match, user: int, level: Level) -> None:
    match.seat_of(user)
    _check_not_kept(match, user)
    _add(match, Player(computer=level, number=_next_number(match)))


def add_seat(match: Match, user: int) -> None:
    """In a cooperative game, a player takes one more."""
    own = match.player(match.seat_of(user))
    if not match.game.cooperative:
        deny("one-seat-each")
    _check_not_kept(match, user)
    number = _next_number(match)
    _add(match, Player(person=own.person, further=True, number=number, agreed=[*own.agreed]))


def _check_not_kept(match: Match, user: int) -> None:
    """Only the owner may fill a seat that someone invited could still need."""
    table = match.table
    kept = len(table.players) + len(table.invited) >= capacity(match)[-1]
    if kept and not is_full(match) and user != seating.owner(table):
        deny("seat-kept")


def drop_seat(match: Match, user: int) -> None:
    """The newest of a player's further seats."""
    match.require(Status.LOBBY)
    if match.player(seat := match.seat_of(user)).further:
        seating.vacate(match, seat)


def _next_number(match: Match) -> int:
    return 1 + max(player.number for player in (*match.table.players, *match.table.invited))


def _add(match: Match, player: Player) -> None:
    match.require(Status.LOBBY)
    if is_full(match):
        deny("full")
    match.table.players.append(player)


def remove_computer(match: Match, user: int) -> None:
    match.require(Status.LOBBY)
    match.seat_of(user)
    players = match.table.players
    if computers := [(player.number, i) for i, player in enumerate(players) if player.computer]:
        del players[max(computers)[1]]


def options_to_agree(match: Match) -> list[Option]:
    """The options that are on only if everyone agrees."""
    return [
        option
        for option in match.game.options
        if option.chooser is Chooser.EVERYONE
        and match.game.needs_agreement(option, match.table.options)
    ]


def toggle_vote(match: Match, seat: Seat, key: str) -> None:
    match.require(Status.LOBBY)
    if key not in [option.key for option in options_to_agree(match)]:
        deny("stale")
    agreed = {*match.player(seat).agreed} ^ {key}
    for each in match.table.held_with(seat):
        match.player(each).agreed = sorted(agreed)


def pick(match: Match, seat: Seat, key: str, choice: str) -> None:
    """Choose this seat's own value of an option, such as a role. No choice leaves it to chance."""
    match.require(Status.LOBBY)
    options = (o for o in match.game.options if o.chooser is Chooser.EACH_SEAT and o.key == key)
    if not any(not choice or choice in option.choices for option in options):
        deny("stale")
    match.player(seat).picks.pop(key, None)
    if any(player.picks.get(key) == choice for player in match.table.players):
        deny("taken", choice=choice)
    if choice:
        match.player(seat).picks[key] = choice


def set_pace(match: Match, pace: Pace) -> None:
    if pace.hurries(match.table.pace):
        clocks.catch_nobody_out(match)
    if pace != match.table.pace:
        match.table.starts_at = None  # The others get their full time to see the change.
    match.table.pace = pace


def time_start(match: Match) -> None:
    """Not at once, so that the last to sit down can still pick a role and vote."""
    table = match.table
    due = table.starts_itself and not table.pace.live and is_full(match)
    table.starts_at = (table.starts_at or match.now + START_AFTER) if due else None


def start(match: Match, user: int, seed: int) -> None:
    match.require(Status.LOBBY)
    match.seat_of(user)
    deal(match, seed)


def deal(match: Match, seed: int) -> None:
    table = match.table
    if len(table.players) not in capacity(match):
        deny("too-few", count=capacity(match)[0])
    for option in options_to_agree(match):
        if all(option.key in player.agreed for player in table.players if player.person):
            table.options[option.key] = True
    for option in match.game.options:
        # A pick that the game no longer offers is left to chance.
        picked = (player.picks.get(option.key) for player in table.players)
        picks = [pick if pick in option.choices else None for pick in picked]
        if any(picks):
            table.options[option.key] = picks
        elif option.chooser is Chooser.RECORD:
            # An upgrade sets these to keep an old game's rules. A new deal has today's.
            table.options[option.key] = option.default
    for player in table.players:
        player.wants_end = False
    table.invited, table.pinged = [], []
    table.seed = seed
    match.current, match.events = match.game.begin(len(table.players), table.options, seed)
    table.turn = sum(isinstance(event, TurnBegan) for event in match.events)
    table.status = Status.PLAYING
