"""The pages of `/rules` that come from the deck."""

from engines.immune.deck import DISINFECTANT, Card, Deck
from engines.immune.deck_file import STANDARD_DECK
from renderers.core.names import listed
from renderers.core.presenter import Topic
from renderers.core.voice import Voice
from renderers.immune import wording

CARD_PREFIX = "card-"


def deck_pages(voice: Voice, deck: Deck) -> list[Topic]:
    whose = "standard" if deck == STANDARD_DECK else "hosted"
    pages = [Topic("deck", voice("topic-deck"), voice(f"topic-deck-{whose}"))]
    for card in deck.named:
        body, names = _card_page(voice, deck, card), listed(voice, f"synonyms-{card}")
        pages.append(Topic(CARD_PREFIX + card, voice.name(card), body, (*names,)))
    return pages


def _card_page(voice: Voice, deck: Deck, card: str) -> str:
    lines = [_biology(voice, deck, card), "", _rule(voice, deck, card)]
    if card in deck.pathogen and not deck.pathogen[card].disinfectable:
        lines.append(voice("page-resistant"))
    if isinstance(facts := deck.named[card], Card):
        lines.append(voice("page-copies", count=facts.copies))
    return "\n".join(lines)


def _biology(voice: Voice, deck: Deck, card: str) -> str:
    """A card that only the host's deck has gets a sentence about its kind."""
    section = deck.section[card]
    if STANDARD_DECK.section.get(card) == section:
        return voice(f"biology-{card}")
    return voice(f"biology-of-{deck.pathogen[card].kind if card in deck.pathogen else section}")


def _rule(voice: Voice, deck: Deck, card: str) -> str:
    match section := deck.section[card]:
        case "pathogens":
            return voice(
                "page-pathogens",
                toxicity=deck.pathogen[card].toxicity,
                cures=voice.listing(wording.cards(voice, deck, deck.cures[card])),
                innate=voice.listing(wording.cards(voice, deck, deck.pathogen[card].innate)),
            )
        case "treatments":
            return voice("help-disinfect" if card == DISINFECTANT else "help-steroid")
        case "outings":
            return voice("page-outings", qol=deck.reward[card])
        case _:
            return voice(f"page-{section}", pathogens=voice.names(deck.meets[card]))
