"""The words around Immune's pictures."""

from collections.abc import Mapping, Sequence

from PIL.Image import Image

from engines.core.events import Event
from engines.core.moves import Seat, Word
from engines.immune import GAME
from engines.immune.deck import STEROID, Deck
from engines.immune.deck_file import STANDARD_DECK
from engines.immune.seat import WINNING_PAIRS
from engines.immune.view import ImmuneView
from renderers.art.collage import Collage
from renderers.art.presenter import CollagePresenter
from renderers.core.presenter import Example, Overlay, Topic
from renderers.core.texts import Language
from renderers.core.voice import Voice
from renderers.immune import story, wording
from renderers.immune.pages import CARD_PREFIX, deck_pages
from renderers.immune.picture.board import draw_board
from renderers.immune.picture.hand import draw_card_page, draw_hand
from renderers.immune.status import decks, status
from renderers.immune.typed.idiom import ImmuneIdiom

_VERB_ICONS = {
    "draft": "🃏",
    "exchange": "🔄",
    "outguess": "🎯",
    "strike": "🚫",
    "aim": "👉",
    "keep": "🤒",
    "go": "🚶",
    "guess": "🔮",
    "pair": "✅",
    "disinfect": "🧴",
}
_EXAMPLES = {
    "pathogen": Example("hospital"),
    "toxicity": Example("hospital"),
    "stack": Example("cure"),
    "outing": Example("go-out"),
    "immunity": Example("swap-immune", 1),
    "about-to-win": Example("block"),
    "innate": Example("hospital", 1),
}


class ImmunePresenter(CollagePresenter[ImmuneView]):
    game = GAME
    packages = (
        "renderers.immune",
        "renderers.immune.picture",
        "renderers.immune.teaching",
        "renderers.immune.typed",
    )
    idiom = ImmuneIdiom()
    topic_keys = ("overview", "infection", "healing", "winning")
    term_keys = (*_EXAMPLES, "adaptive", "vaccine", "qol", "healthy", "hospital")
    examples = _EXAMPLES
    icons = _VERB_ICONS

    def names(self, language: Language, view: ImmuneView | None) -> Mapping[str, str]:
        cards = _deck(view).named.values()
        return {card.id: card.name_ja if language == "ja" else card.name_en for card in cards}

    def label(self, voice: Voice, word: Word) -> str:
        if word.kind in ("given", "struck"):
            return voice(f"label-{word.kind}", card=self.label(voice, Word(word.text, "card")))
        label, short = super().label(voice, word), f"short-{word.text}"
        # A host's deck may give the same id another name.
        ours = voice.has(short) and label == self.names(voice.language, None).get(word.text)
        return voice(short) if ours else label

    def icon(self, view: ImmuneView, word: Word) -> str | None:
        if word.text in view.deck.named:
            return wording.icon(view.deck, word.text)
        return super().icon(view, word)

    def tell(self, voice: Voice, events: Sequence[Event]) -> list[str]:
        return story.tell(voice, events)

    def topics(self, voice: Voice, view: ImmuneView | None) -> list[Topic]:
        return super().topics(voice, view) + deck_pages(voice, _deck(view))

    def glossary(self, voice: Voice) -> list[Topic]:
        """A verb that is named for its card has that card's page already."""
        return [page for page in super().glossary(voice) if page.key != STEROID]

    def briefing(self, voice: Voice, view: ImmuneView) -> list[str]:
        lines = super().briefing(voice, view)
        return lines if view.deck == STANDARD_DECK else [*lines, voice("briefing-hosted")]

    def status(self, voice: Voice, view: ImmuneView) -> list[str]:
        return status(voice, view)

    def legend(self, voice: Voice, view: ImmuneView, seat: Seat) -> str:
        player = view.seats[seat]
        legend = voice("legend", qol=player.qol, pairs=len(player.cured), goal=WINNING_PAIRS)
        if toxicity := player.toxicity(view.deck):
            legend = voice("legend-toxicity", legend=legend, toxicity=toxicity)
        if player.hospital:
            return voice("legend-hospital", legend=legend)
        return voice("legend-about-to-win", legend=legend) if seat in view.about_to_win else legend

    def details(self, voice: Voice, view: ImmuneView) -> list[str]:
        deck = view.deck
        outings = (
            voice("outing-with-reward", name=voice.name(outing), qol=qol)
            for outing, qol in deck.reward.items()
        )
        lines = [voice("details-outings", outings=voice.listing(outings))]
        if not view.result:
            lines += decks(voice, view)
        if view.pool:
            pool = wording.cards(voice, deck, view.pool)
            lines.append(voice("details-pool", cards=voice.listing(pool)))
        for seat, player in view.seats.items():
            stacks = (wording.stack(voice, deck, player, pathogen) for pathogen in player.row)
            hand = wording.cards(voice, deck, view.open_hand(seat))
            hand.append(voice("details-adaptive", count=view.adaptive_held[seat]))
            lines.append(voice("details-row", seat=voice.seat(seat), stacks=voice.listing(stacks)))
            lines.append(voice("details-hand", seat=voice.seat(seat), cards=voice.listing(hand)))
        return lines

    def hand(self, voice: Voice, view: ImmuneView) -> list[str]:
        return wording.hand(voice, view.deck, view.seats[view.viewer]) if view.viewer else []

    def figures(self, voice: Voice, view: ImmuneView) -> Mapping[str, int]:
        players = view.seats.values()
        return {
            voice("figure-qol"): max(player.qol for player in players),
            voice("figure-cured"): sum(len(player.cured) for player in players),
            voice("figure-uncured"): sum(len(player.uncured) for player in players),
            voice("figure-hospital"): sum(player.hospital for player in players),
        }

    def race(self, voice: Voice, view: ImmuneView) -> Mapping[str, Mapping[Seat, int]]:
        players = view.seats.items()
        return {
            voice("label-qol"): {seat: player.qol for seat, player in players},
            voice("label-cured-stacks"): {seat: len(player.cured) for seat, player in players},
        }

    def board_collage(self, voice: Voice, view: ImmuneView, overlay: Overlay) -> Collage:
        return draw_board(voice, view, overlay)

    def hand_collage(self, voice: Voice, view: ImmuneView) -> Collage:
        return draw_hand(voice, view)

    def draw_topic(self, voice: Voice, view: ImmuneView | None, key: str) -> Image | None:
        deck, card = _deck(view), key.removeprefix(CARD_PREFIX)
        shown = key.startswith(CARD_PREFIX) and card in deck.named
        return draw_card_page(voice, deck, card) if shown else None


def _deck(view: ImmuneView | None) -> Deck:
    return view.deck if view else STANDARD_DECK
