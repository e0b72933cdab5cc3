"""What a game must supply in order to be shown."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from engines.core.events import Event, TurnBegan
from engines.core.game import Game
from engines.core.moves import Result, Seat, Word
from renderers.core.idiom import Idiom
from renderers.core.names import listed
from renderers.core.texts import Language
from renderers.core.voice import Voice

if TYPE_CHECKING:
    from PIL.Image import Image

V = TypeVar("V")

SEAT_SYMBOLS = ("🟠", "🟢", "🟣", "⚪", "🟤")
_ANSWERS = ("accept", "decline", "continue")


@dataclass(frozen=True, slots=True)
class Overlay:
    """What is drawn over a board."""

    recent: tuple[Event, ...] = ()
    """The public events of the last turn and of this one so far, `TurnBegan` included."""
    candidates: tuple[str, ...] = ()
    """The marks of the words that the viewer is choosing among."""
    plan: tuple[Event, ...] = ()
    """What a proposed turn would do."""
    focus: Seat | None = None
    """If set, the picture is a close-up of what matters to this seat, and of the candidates."""
    in_sight: tuple[str, ...] = ()
    """Further places that a close-up must hold."""
    steps: tuple[int, ...] = ()
    """For each event of `plan`, the number of its move. Without these, its marks are counted."""


@dataclass(frozen=True, slots=True)
class Topic:
    """A page of `/rules`. Its body is Markdown of at most 1,800 characters."""

    key: str
    title: str
    body: str
    names: tuple[str, ...] = ()
    """What else a reader may call it."""
    mark: str | None = None
    """The place on the board that it is about."""


class Example(NamedTuple):
    """A lesson's exercise, whose picture illustrates a page after so many moves of its solution."""

    exercise: str
    moves: int = 0


class Presenter(ABC, Generic[V]):
    """A game's words and pictures. It is handed views and events, never states.

    Besides the keys of its own phrases and events, its texts must hold:

    - `title`, `title-name` (for `/new`: no spaces, and in English the game's id) and `blurb` (one
      line, at most 100 characters);
    - `word-<word>` for each verb, group and other word that `names` leaves out;
    - `prompt-<kind>` for each kind of word; `prompt-<verb>-<kind>` overrides it;
    - optionally `prompt-<verb>-more`, asked where the move could also stop; `borrow-<verb>`, which
      asks for the other verb that this one goes on as; `set-pick-<verb>`,
      `set-pick-up-to-<verb>` and `button-fewer-<verb>`;
    - `help-<verb>`, one line on what the verb does;
    - optionally `fewer-<verb>`, on what comes of picking only `$count` of a set's `$most`;
    - `decision-<topic>`, a few words that follow a player's name on a lock screen;
    - `option-<key>`, `option-<key>-name` (no spaces), and `option-<key>-<choice>` unless the
      choice is a word; for a vote, optionally `option-<key>-computers`, shown if one is seated;
    - `standing-<verb>`, inviting a player to settle that move in advance, and
      `standing-<verb>-name` for its button;
    - optionally `join-<verb>`, a symbol to stand between that verb's words in place of a comma;
      `join-<verb>-<n>` overrides it after the nth;
    - optionally `short-<word>`, a name for where a button has no room for the full one;
    - `topic-<key>` and `topic-<key>-body` for each of `topic_keys`;
    - `reason-<reason>` for each way that the game can end.

    To teach the game, they may also hold:

    - `briefing`, a few lines on how it is won and lost;
    - `first-<key>`, a one-line note for each key that `firsts` gives;
    - `term-<key>`, a list of names, and `term-<key>-body`, for each of `term_keys`;
    - the texts of its `Lesson`s, `Exercise`s and `Mistake`s.

    Drawing runs in other threads and processes, so a presenter must be picklable and keep no state.
    """

    game: Game[V]
    packages: tuple[str, ...]
    """The packages whose `texts/` it reads, the most specific last."""
    topic_keys: tuple[str, ...]
    term_keys: tuple[str, ...] = ()
    """A term that has a verb's key takes the place of that verb's `help` in the glossary."""
    examples: Mapping[str, Example] = {}
    """By the key of a page of the glossary."""
    icons: Mapping[str, str] = {}
    """One emoji for a verb, group or other word."""
    idiom: Idiom[V] = Idiom()

    def voice(
        self, language: Language, view: V | None = None, players: Mapping[Seat, str] | None = None
    ) -> Voice:
        return Voice(language, self.packages, self.names(language, view), players)

    def names(self, language: Language, view: V | None) -> Mapping[str, str]:
        """The names that come from the game's data; without a view, from its standard data."""
        return {}

    def label(self, voice: Voice, word: Word) -> str:
        """A word as a button shows it, without its cost."""
        return voice.seat(int(word.text)) if word.kind == "seat" else voice.name(word.text)

    def brief(self, voice: Voice, words: Sequence[Word]) -> str | None:
        """A whole move in fewer words, where its button would have no room left for the cost."""
        return None

    def help(self, voice: Voice, view: V, seat: Seat, verb: str) -> str:
        """One line on what a verb does when this seat plays it."""
        return voice(f"help-{verb}")

    def icon(self, view: V, word: Word) -> str | None:
        if word.kind == "seat":
            return self.symbol(view, int(word.text))
        return self.icons.get(word.text) or self.icons.get(word.group or "")

    def explain_choice(self, voice: Voice, choice: str) -> str | None:
        """A line on something that a player may pick in the lobby."""
        return voice(f"role-{choice}") if voice.has(f"role-{choice}") else None

    def symbol(self, view: V, seat: Seat) -> str:
        """The emoji that matches a seat's pieces in the picture."""
        return SEAT_SYMBOLS[seat - 1]

    def tell(self, voice: Voice, events: Sequence[Event]) -> list[str]:
        """The story of one turn, or part of one, in few lines. The table heads each turn."""
        return [voice.event(event) for event in events if not isinstance(event, TurnBegan)]

    def briefing(self, voice: Voice, view: V) -> list[str]:
        """What the viewer must know at the start. It stays the same for the whole game."""
        return [voice("briefing")] if voice.has("briefing") else []

    def firsts(self, voice: Voice, events: Sequence[Event]) -> list[str]:
        """The things among some events that deserve a note when a person first meets them."""
        return [event.kind for event in events if voice.has(f"first-{event.kind}")]

    def reason(self, voice: Voice, view: V, result: Result) -> str:
        """Why the game ended as it did."""
        return voice(f"reason-{result.reason}")

    def holding(self, voice: Voice, view: V) -> str:
        """The viewer's cards in one line, for a player who has another seat in front of them."""
        return " ".join(self.hand(voice, view))

    def topics(self, voice: Voice, view: V | None) -> list[Topic]:
        """The first is the overview."""
        return [
            Topic(
                key,
                voice(f"topic-{key}"),
                voice(f"topic-{key}-body"),
                (*listed(voice, f"synonyms-topic-{key}"),),
            )
            for key in self.topic_keys
        ]

    def glossary(self, voice: Voice) -> list[Topic]:
        """Short pages that `/rules` finds by name: each term, and each verb of the game's own."""
        terms = []
        for key in self.term_keys:
            title, *names = (*listed(voice, f"term-{key}"), *listed(voice, f"synonyms-{key}"))
            terms.append(Topic(key, title, voice(f"term-{key}-body"), (*names,)))
        others = {*self.topic_keys, *self.term_keys, *_ANSWERS}
        verbs = (w for w in voice.vocabulary() if voice.has(f"help-{w}") and w not in others)
        return [*terms, *(self.word_page(voice, verb, voice(f"help-{verb}")) for verb in verbs)]

    def word_page(self, voice: Voice, word: str, body: str, mark: str | None = None) -> Topic:
        return Topic(word, voice.name(word), body, (*listed(voice, f"synonyms-{word}"),), mark)

    @abstractmethod
    def status(self, voice: Voice, view: V) -> list[str]:
        """A line or two on where things stand, with whatever an awaited player must know."""

    @abstractmethod
    def legend(self, voice: Voice, view: V, seat: Seat) -> str:
        """A seat's role or score, to follow its symbol and its player's name."""

    @abstractmethod
    def details(self, voice: Voice, view: V) -> list[str]:
        """The rest of the board in words: for `/board`, and for when pictures are barred."""

    @abstractmethod
    def hand(self, voice: Voice, view: V) -> list[str]:
        """The viewer's cards and what they do, in at most 1,000 characters; empty for no hand.

        A DM is edited whenever these lines change and only then, so leave out what changes at
        every move, and let `draw_hand` show nothing that they don't.
        """

    @abstractmethod
    def figures(self, voice: Voice, view: V) -> Mapping[str, int]:
        """Two to five labelled public numbers, always the same ones, that trace a game's course."""

    @abstractmethod
    def draw_board(self, voice: Voice, view: V, overlay: Overlay) -> Image:
        """Tables draw the spectator's view, so it is the same picture for everyone."""

    @abstractmethod
    def draw_hand(self, voice: Voice, view: V) -> Image: ...

    def race(self, voice: Voice, view: V) -> Mapping[str, Mapping[Seat, int]]:
        """Where seats compete, up to three labelled public numbers for each, always the same ones.

        The closing plot shows these in place of the `figures`, with a line for each seat.
        """
        return {}

    def draw_topic(self, voice: Voice, view: V | None, key: str) -> Image | None:
        return None
