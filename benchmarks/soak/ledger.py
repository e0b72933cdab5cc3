"""What was clicked, what was answered, and what was written where: all as Discord saw it."""

from collections import defaultdict
from dataclasses import dataclass

from bot.controls import AcceptAlways, MakeMove, MakeTrip, Undo, encode, parse
from bot.screens.scene import speak
from renderers import LANGUAGES
from tests.support.limits import controls_in
from tests.support.loopback.model import control_in

_ANSWER_LOST = tuple(f"⚠️ {speak(each)('deny-discord').partition('`')[0]}" for each in LANGUAGES)
"""Sent when Discord fails an answer. It says neither that a move was made nor that it wasn't."""


@dataclass(slots=True)
class Click:
    """On a control that carries a seat and its decision number."""

    user: int
    table: int
    seat: int
    decision: int
    codes: list[str]
    """The words of each move that it asks for: two for a trip, and none for an undo."""
    accepted: bool | None = None
    """None if it was never answered."""


@dataclass(frozen=True, slots=True)
class Payload:
    reader: int | None
    """None if anyone in the channel can read it."""
    text: str
    """Its content, alt text and labels."""
    controls: tuple[str, ...]
    pictures: tuple[str, ...]


class Ledger:
    def __init__(self, discord):
        self.clicks = {}
        self.answered_moves = 0
        self.payloads = defaultdict(list)
        """By channel."""
        self.sent = defaultdict(dict)
        """By channel, the messages that the bot sent unasked, deleted ones too."""
        self.hands = {}
        """The table of each hand that was sent, by the message's id."""
        self.people = {}
        """By channel."""
        self.shut_out = set()
        """The users whose DMs have been closed at some time."""
        discord.after.append(self._note)

    def expect(self, interaction, control):
        match click := control_in(control):
            case MakeMove():
                codes = [click.words]
            case MakeTrip():
                codes = [click.first, click.second]
            case AcceptAlways():
                codes = [encode(["accept"])]
            case Undo():
                codes = []
            case _:
                return
        stamp = (click.table, click.seat, click.decision)
        self.clicks[interaction.id] = Click(interaction.user.id, *stamp, codes)

    async def _note(self, request):
        if not (message := request.message):
            return
        if request.route == "send":
            self.sent[message.channel.id][message.id] = message
            if message.content.startswith("🃏") and (buttons := message.controls("play")):
                self.hands[message.id] = parse(buttons[0]).table
        items = controls_in(message.components)
        items += [option for item in items for option in item.get("options", ())]
        texts = [message.content] + [
            each.get(key) or ""
            for each in (*items, *message.attachments)
            for key in ("label", "description")
        ]
        reader = message.reader and message.reader.id
        self.payloads[message.channel.id].append(
            Payload(reader, "\n".join(texts), (*message.controls(),), (*message.pictures,))
        )
        click = request.interaction and self.clicks.get(request.interaction.id)
        if click and click.accepted is None and not texts[0].startswith(_ANSWER_LOST):
            # A refusal is the whole answer, or the line under a panel's headline.
            click.accepted = not any(
                line.startswith(("⚠️", "☑️")) for line in texts[0].split("\n")[:2]
            )
            # A trip is counted apart, as in the figures.
            self.answered_moves += click.accepted and len(click.codes) == 1
