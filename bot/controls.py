"""What each button and menu option does: one class an action, and its id on the wire.

An id says everything about its click, so controls outlive the process. They stay on old messages
for ever, so a `wire` never changes, except by a new last field that has a default.
"""

from base64 import urlsafe_b64encode
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from hashlib import blake2s
from typing import Annotated, Any, ClassVar, Literal, TypeAlias, dataclass_transform

from pydantic import Field, TypeAdapter, ValidationError

from bot.tables.advance import When
from bot.tables.match import deny
from bot.tables.player import Stops
from bot.tables.written import Afterwards
from engines.core.game import Level
from engines.core.moves import Offer, Words
from renderers import Language

Number: TypeAlias = Annotated[int, Field(ge=0, lt=10**18)]
"""Small enough for a database's integer column."""
Snowflake: TypeAlias = Annotated[int, Field(ge=0, lt=2**63)]
Code: TypeAlias = str
"""Some words, as `encode` writes them."""
SettingsPage: TypeAlias = Literal["all", "quiet"]
Scope: TypeAlias = Literal["mine", "server", "finished", "past"]
Switch: TypeAlias = Literal["dms", "remind_by_dm", "always_consents", "auto_moves", "notes"]

_CODE = 4
"""Characters a word."""

KINDS = defaultdict[str, list[type["Control"]]](list)
"""Every control's class, by action."""


@dataclass_transform(frozen_default=True)
class Control:
    """A frozen dataclass whose `wire` names its fields in braces, between colons.

    A last field that is None is left off the id. `{*name}` takes all the parts that are left.
    """

    action: ClassVar[str]
    opens_form: ClassVar[bool] = False
    """A form must be a click's first answer, so nothing acknowledges the click before it."""
    _parts: ClassVar[list[str]]

    def __init_subclass__(cls, wire: str = "") -> None:
        dataclass(frozen=True)(cls)
        if wire:
            cls.action, *cls._parts = wire.split(":")
            KINDS[cls.action].append(cls)

    def __str__(self) -> str:
        parts = [self.action]
        for part in self._parts:
            value = getattr(self, part.strip("{*}")) if part.startswith("{") else part
            if value is None:
                break
            values = value if isinstance(value, tuple) else [value]
            parts += [str(int(each) if isinstance(each, bool) else each) for each in values]
        return ":".join(parts)

    @classmethod
    @cache
    def _reader(cls) -> TypeAdapter[Any]:
        return TypeAdapter(cls)

    @classmethod
    def _fields_in(cls, given: Sequence[str]) -> dict[str, object] | None:
        """The fields of an id's parts, if it has the shape of this class's `wire`."""
        fields: dict[str, object] = {}
        for index, part in enumerate(cls._parts):
            if part.startswith("{*"):
                return fields | {part.strip("{*}"): given[index:]}
            if not part.startswith("{") and part not in given[index : index + 1]:
                return None
            if part.startswith("{") and index < len(given):
                fields[part.strip("{}")] = given[index]
        return fields if len(given) <= len(cls._parts) else None


def parse(text: str) -> Control:
    """An id that makes no sense is refused as stale, never trusted."""
    return next(_readings(text), None) or deny("stale")


def _readings(text: str) -> Iterator[Control]:
    action, *given = text.split(":")
    for kind in KINDS.get(action, ()):
        if (fields := kind._fields_in(given)) is not None:
            with suppress(ValidationError):
                yield kind._reader().validate_python(fields)


def encode(words: Sequence[str]) -> Code:
    """Each word's hash, since words are too long for an id and places in a list can shift."""
    return "".join(
        urlsafe_b64encode(blake2s(w.encode(), digest_size=3).digest()).decode() for w in words
    )


def decode(code: Code, next_words: Callable[[Words], Offer]) -> Words:
    """Raises `Refusal` unless each word is still on offer."""
    words: Words = ()
    for start in range(0, len(code), _CODE):
        offered = {encode([word]): word for word in next_words(words)[0]}
        words += (offered.get(code[start : start + _CODE]) or deny("stale"),)
    return words


class TableControl(Control):
    table: Number


class SeatControl(TableControl):
    seat: Number


class DecisionControl(SeatControl):
    """For one seat, and only until it moves or its choices change."""

    decision: Number


# Opening a lobby, and the lobby itself.


class NewInThread(Control, wire="thread:{game}:{pace}:{language}:with:{options}"):
    """An empty `pace` or `language` is the server's. The options' words are `key=value`."""

    game: str
    pace: str
    language: str
    options: Code


class NewInThreadByPosition(Control, wire="thread:{game}:{pace}:{language}:{*places}"):
    """As 0.1.0 wrote it: for each option, the place of its value among the choices."""

    game: str
    pace: str
    language: str
    places: tuple[Number, ...]


class NewGame(Control, wire="new:{game}"):
    """As `/new` with no options."""

    game: str


class Rematch(TableControl, wire="rematch:{table}"): ...


class Join(TableControl, wire="join:{table}"): ...


class LeaveLobby(TableControl, wire="leave:{table}"): ...


class Start(TableControl, wire="start:{table}"): ...


class AddComputer(TableControl, wire="add:{table}:{level}"):
    level: Level


class RemoveComputer(TableControl, wire="remove:{table}"): ...


class Vote(TableControl, wire="vote:{table}:{option}"):
    option: str


class Pick(TableControl, wire="pick:{table}:{option}:{choice}"):
    option: str
    choice: str | None = None


class PlayerControl(TableControl):
    """About one player, named by `holders.mark_of`."""

    mark: Number


class ShowOrder(TableControl, wire="order:{table}"): ...


class MoveUp(PlayerControl, wire="move-up:{table}:{mark}"): ...


class ChooseBystander(PlayerControl, wire="bystander:{table}:{mark}"): ...


class ResetOrder(TableControl, wire="reset-order:{table}"): ...


class AgreeAhead(TableControl, wire="agree-ahead:{table}"):
    """Standing consent, as it is offered on sitting down."""


class AddSeat(TableControl, wire="add-seat:{table}"): ...


class DropSeat(TableControl, wire="drop-seat:{table}"): ...


# What a lobby's owner does.


class ShowLobby(TableControl, wire="lobby:{table}"): ...


class Organise(TableControl, wire="organise:{table}"): ...


class AskName(TableControl, wire="ask-name:{table}"):
    opens_form = True


class Name(TableControl, wire="name:{table}"):
    """A form's. What was typed comes beside it."""


class SetOption(TableControl, wire="option:{table}:{choice}"):
    choice: Code
    """Of the word `key=value`."""


class SetPace(TableControl, wire="pace:{table}:{pace}"):
    pace: str


class SetSize(TableControl, wire="size:{table}:{size}"):
    size: Number


class KeepToInvited(TableControl, wire="invited-only:{table}:{on}"):
    on: bool


class StartWhenFull(TableControl, wire="when-full:{table}:{on}"):
    on: bool


class Invite(TableControl, wire="invite:{table}:{*users}"):
    users: tuple[Snowflake, ...] = ()


class Uninvite(PlayerControl, wire="uninvite:{table}:{mark}"): ...


class HandOn(PlayerControl, wire="hand-on:{table}:{mark}"): ...


class Advertise(TableControl, wire="advertise:{table}"): ...


class Decline(TableControl, wire="decline:{table}"):
    """An invitation. Unlike Leave, it never gives up a seat."""


# The panel.


class OpenPanel(TableControl, wire="play:{table}"): ...


class Refresh(TableControl, wire="refresh:{table}"): ...


class TurnTo(SeatControl, wire="turn-to:{table}:{seat}"):
    """Another of my own seats."""


class NextTable(Control, wire="next-table:{after}"):
    """The next that awaits me, besides one."""

    after: Number


class Browse(DecisionControl, wire="browse:{table}:{seat}:{decision}:{words}:{section}:{whole}"):
    """Show what may follow some words: one section of the choices (from 1), or all (0)."""

    words: Code
    section: Number
    whole: bool | None = None
    """With the whole board, in place of its close-up."""


class MakeMove(DecisionControl, wire="move:{table}:{seat}:{decision}:{words}"):
    words: Code


class MakeTrip(DecisionControl, wire="trip:{table}:{seat}:{decision}:{first}:{second}"):
    first: Code
    second: Code


class AcceptAlways(DecisionControl, wire="always:{table}:{seat}:{decision}"): ...


class Pass(DecisionControl, wire="pass:{table}:{seat}:{decision}"): ...


class Undo(DecisionControl, wire="undo:{table}:{seat}:{decision}"): ...


class Hint(DecisionControl, wire="hint:{table}:{seat}:{decision}"): ...


# Table talk.


class ShowTalk(TableControl, wire="talk:{table}"): ...


class Say(SeatControl, wire="say:{table}:{seat}:{remark}"):
    remark: Number
    """`talk.mark` of what the player was shown."""


class AskTable(TableControl, wire="ask-table:{table}"): ...


class Hush(TableControl, wire="hush:{table}:{on}"):
    on: bool


# Writing a plan or, with `queue`, my next turn. `steps` is how many moves the draft had when the
# control was made.


class OpenPlan(TableControl, wire="plan:{table}:{queue}"):
    queue: bool | None = None


class PlanFor(SeatControl, wire="plan-for:{table}:{seat}"):
    """The next turn of the computer at that seat."""


class BrowsePlan(TableControl, wire="plan:{table}:{steps}:{words}:{section}:{queue}"):
    steps: Number
    words: Code
    section: Number
    queue: bool | None = None


class AddStep(TableControl, wire="plan-add:{table}:{steps}:{words}:{queue}"):
    steps: Number
    words: Code
    queue: bool | None = None


class DropStep(TableControl, wire="plan-drop:{table}:{steps}:{queue}"):
    steps: Number
    queue: bool | None = None


class PostPlan(TableControl, wire="plan-post:{table}:{queue}:{shown}"):
    queue: bool | None = None
    shown: Code | None = None
    """The draft that was on the screen, which another screen may have changed since."""


class PlayPlan(TableControl, wire="plan-play:{table}:{number}"):
    number: Number


# Choices made in advance.


class Withdraw(TableControl, wire="withdraw:{table}:{queue}"):
    """My queued turn, or else my plan."""

    queue: bool


class ShowEvents(TableControl, wire="events:{table}"): ...


class SetWhen(TableControl, wire="when:{table}:{card}:{when}"):
    card: Code
    when: When


class KeepEvents(TableControl, wire="keep-events:{table}"): ...


class SetAfterwards(TableControl, wire="afterwards:{table}:{verb}:{afterwards}"):
    verb: str
    afterwards: Afterwards


class More(TableControl, wire="more:{table}"): ...


class StopOnce(TableControl, wire="stop-once:{table}:{on}"):
    on: bool


class Consents(TableControl, wire="consents:{table}:{on}"):
    on: bool


class ShowStanding(TableControl, wire="standing:{table}:{verb}"):
    verb: str


class AddStanding(TableControl, wire="standing:{table}:{verb}:add:{word}"):
    verb: str
    word: Code


class RandomStanding(TableControl, wire="standing:{table}:{verb}:random"):
    verb: str


class ClearStanding(TableControl, wire="standing:{table}:{verb}:clear"):
    verb: str


# Seats, and players who are out of time.


class Quit(TableControl, wire="quit:{table}"): ...


class ShowSeats(TableControl, wire="seats:{table}"): ...


class Sit(SeatControl, wire="sit:{table}:{seat}"): ...


class SitToo(SeatControl, wire="sit-too:{table}:{seat}"): ...


class HandOver(SeatControl, wire="hand-over:{table}:{seat}:{level}"):
    level: Level


class ConfirmHandOver(SeatControl, wire="hand-over-mine:{table}:{seat}:{level}"):
    level: Level


class ShowRemovable(TableControl, wire="removable:{table}"): ...


class AskToRemove(PlayerControl, wire="ask-remove:{table}:{mark}"): ...


class RemovePerson(PlayerControl, wire="remove-person:{table}:{mark}"): ...


class Unbar(TableControl, wire="unbar:{table}"): ...


class KeepWaiting(SeatControl, wire="wait:{table}:{seat}"): ...


class Cover(SeatControl, wire="cover:{table}:{seat}"): ...


class OpenSeat(SeatControl, wire="open-seat:{table}:{seat}"): ...


# Pausing and ending.


class Resume(TableControl, wire="resume:{table}"): ...


class AskToEnd(TableControl, wire="ask-end:{table}"): ...


class VoteToEnd(TableControl, wire="end:{table}"): ...


class PlayOn(TableControl, wire="play-on:{table}"): ...


class ForceEnd(TableControl, wire="force-end:{table}"): ...


class Answer(TableControl, wire="answer:{table}:{number}:{agrees}"):
    """To a proposal."""

    number: Number
    agrees: bool


# Looking.


class ShowEnding(TableControl, wire="ending:{table}"): ...


class Export(TableControl, wire="export:{table}"): ...


class Digest(TableControl, wire="digest:{table}:{on}"):
    on: bool


class ShowBoard(TableControl, wire="board:{table}"): ...


class ShowToChannel(TableControl, wire="show:{table}"): ...


class ShowHand(TableControl, wire="hand:{table}"): ...


class ShowLog(TableControl, wire="log:{table}:{last_turn}"):
    last_turn: Number | None = None


class Watch(TableControl, wire="watch:{table}"): ...


class Unwatch(TableControl, wire="unwatch:{table}"): ...


class Replay(TableControl, wire="replay:{table}:{turn}:{button}"):
    turn: Number | None = None
    button: str | None = None
    """Keeps two buttons that lead to one turn apart: Discord refuses a repeated id."""


class NextMoment(TableControl, wire="moment:{table}:{after}"):
    """The replay of the next turn in which something big happened."""

    after: Number


class Animate(TableControl, wire="animate:{table}"): ...


class ShowReview(TableControl, wire="review:{table}"): ...


class ShowMoment(TableControl, wire="review-moment:{table}:{turn}"):
    """The reader's moment of that turn."""

    turn: Number


class PlayFrom(TableControl, wire="play-from:{table}:{turn}"):
    turn: Number


class ShowRules(Control, wire="rules:{table}:{game}:{topic}"):
    """A table's rules; or, with 0 for the table, a game's."""

    table: Number
    game: str | None = None
    topic: Code | None = None


class ShareRules(Control, wire="rules-share:{table}:{game}:{topic}"):
    table: Number
    game: str
    topic: Code


# Lessons. `steps` is how many moves the learner had made when the control was made.


class ShowLessons(Control, wire="learn:{game}"):
    game: str | None = None


class ExerciseControl(Control):
    game: str
    exercise: Code


class OpenExercise(ExerciseControl, wire="lesson:{game}:{exercise}:{answer}"):
    """From its start."""

    answer: bool | None = None


class BrowseLesson(
    ExerciseControl, wire="lesson-browse:{game}:{exercise}:{steps}:{words}:{section}:{whole}"
):
    steps: Number
    words: Code
    section: Number
    whole: bool | None = None


class LessonMove(ExerciseControl, wire="lesson-move:{game}:{exercise}:{steps}:{words}"):
    steps: Number
    words: Code


class PlayComputer(Control, wire="computer:{game}"):
    """Open a lobby with an easy computer in it."""

    game: str


# The weekly challenge. It is always that of the server in which the click is made.


class ShowChallenge(Control, wire="challenge"): ...


class TryChallenge(Control, wire="challenge-try:{week}:{game}"):
    week: Number
    game: str


class ShowStandings(Control, wire="standings:{week}:{game}:{page}"):
    week: Number
    game: str
    page: Number


class ShowWeek(Control, wire="week:{week}"):
    week: Number


class ShareResult(TableControl, wire="share-result:{table}"): ...


# A server's, and a host's.


class SetRole(Control, wire="role:{*roles}"):
    """With none, no role is pinged."""

    roles: tuple[Snowflake, ...] = ()


class SetStandingsChannel(Control, wire="standings-in:{channel}"):
    channel: Snowflake | None = None


class AllowChannel(Control, wire="allow:{channel}:{on}"):
    channel: Snowflake
    on: bool


class AllowEverywhere(Control, wire="allow-all"): ...


class DoctorTest(Control, wire="doctor:{until}"):
    """Until a moment, in Unix seconds, it is for `gamemaster doctor` to answer and not the bot."""

    until: Number


# What is a user's own. `page` is the screen to come back to.


class ListGames(Control, wire="games:{scope}:{page}"):
    scope: Scope
    page: Number


class ShowStats(Control, wire="stats:{game}"):
    """My results; or, with a game, its leaderboard."""

    game: str | None = None


class Forget(Control, wire="forget"): ...


class SetZone(Control, wire="set:{page}:zone:{zone}:{table}"):
    page: SettingsPage
    zone: str
    table: Number | None = None
    """The one that the user has just sat down at, whose welcome is shown again."""


class ShowSettings(Control, wire="settings"): ...


class ShowAway(Control, wire="away"): ...


class SetAway(Control, wire="away:{until}"):
    until: Number
    """Unix seconds; 0 for being back."""


class SetNight(Control, wire="set:{page}:night:{start}:{end}:{table}"):
    page: SettingsPage
    start: Number
    end: Number
    table: Number | None = None


class SetLanguage(Control, wire="set:{page}:language:{language}"):
    page: SettingsPage
    language: Language | Literal["auto"]


class SetStops(Control, wire="set:{page}:stops:{stops}"):
    page: SettingsPage
    stops: Stops


class SetSwitch(Control, wire="set:{page}:{switch}:{on}"):
    page: SettingsPage
    switch: Switch
    on: bool
