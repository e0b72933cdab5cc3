"""What both computer players need: the seats that a move could name, dice, and reasons."""

from collections.abc import Mapping
from random import Random

from engines.core.game import Advice
from engines.core.moves import Phrase, Seat
from engines.immune.deck import STEROID
from engines.immune.seat import WINNING_PAIRS
from engines.immune.view import ImmuneView


def targets(view: ImmuneView) -> list[Seat]:
    return [s for s, player in view.seats.items() if s != view.turn and not player.hospital]


def victims(view: ImmuneView) -> list[Seat]:
    """The seats that the active seat could use a steroid on now."""
    if STEROID not in view.seats[view.turn].hand:
        return []
    return [seat for seat, held in view.adaptive_held.items() if held and seat != view.turn]


def roll(weights: Mapping[str, float], random: Random) -> str:
    return random.choices([*weights], [*weights.values()])[0]


def drafting(view: ImmuneView, card: str) -> Advice:
    section = view.deck.section[card]
    if section == "treatments":
        return Advice(("draft", card), Phrase(f"advice-{card}"))
    return Advice(("draft", card), Phrase(f"advice-{section}", pathogens=view.deck.meets[card]))


def pairing(view: ImmuneView, pathogen: str, card: str) -> Advice:
    key = "advice-cover" if view.deck.section[card] == "innate" else "advice-cure"
    toxicity = view.deck.pathogen[pathogen].toxicity
    lacking = max(0, WINNING_PAIRS - len(view.seats[view.turn].cured))
    reason = Phrase(key, pathogen=pathogen, toxicity=toxicity, lacking=lacking)
    return Advice(("pair", pathogen, card), reason)


def disinfecting(pathogen: str) -> Advice:
    return Advice(("disinfect", pathogen), Phrase("advice-disinfect", pathogen=pathogen))


def stealing(victim: Seat) -> Advice:
    return Advice((STEROID, str(victim)), Phrase("advice-steal", seat=victim))


def exchanging(view: ImmuneView, given: str) -> Advice:
    me, taken = view.seats[view.turn], view.face_up or ""
    if taken in me.cured:
        key = "advice-exchange-immune"
    elif any(card in me.hand for card in view.deck.cures[taken]):
        key = "advice-exchange-curable"
    else:
        key = "advice-exchange"
    return Advice(("exchange", given), Phrase(key, given=given, taken=taken))


def aiming(view: ImmuneView, target: Seat, struck: str | None) -> Advice:
    if view.seats[target].about_to_win and view.face_up not in view.seats[target].cured:
        key = "advice-stop"
    elif struck:
        key = "advice-strike"
    else:
        key = "advice-aim" if len(view.seats) > 2 else "advice-aim-at-rival"
    words = ("aim", str(target), struck) if struck else ("aim", str(target))
    return Advice(words, Phrase(key, seat=target, pathogen=view.face_up))


def choosing(view: ImmuneView, outing: str) -> Advice:
    verb = "go" if view.viewer == view.target else "guess"
    reason = Phrase(f"advice-{verb}", outing=outing, qol=view.deck.reward[outing])
    return Advice((verb, outing), reason)


KEEPING = Advice(("keep",), Phrase("advice-keep"))
ENDING = Advice(("end",), Phrase("advice-end"))
