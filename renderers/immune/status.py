"""How near each ending is, and what the turn has come to."""

from engines.core.moves import Phrase
from engines.immune.seat import DRAFT_PICKS, WINNING_PAIRS, WINNING_QOL
from engines.immune.view import ImmuneView, Phase
from renderers.core.voice import Voice
from renderers.immune import wording


def status(voice: Voice, view: ImmuneView) -> list[str]:
    if view.result:
        return decks(voice, view)
    return [*_endings(voice, view), *_step(voice, view)]


def decks(voice: Voice, view: ImmuneView) -> list[str]:
    return [voice("details-decks", pathogens=view.pathogens_left, adaptive=view.adaptive_left)]


def _endings(voice: Voice, view: ImmuneView) -> list[str]:
    players = view.seats.values()
    lines = [
        voice(
            "status-goals",
            qol=WINNING_QOL,
            pairs=WINNING_PAIRS,
            most_qol=max(player.qol for player in players),
            most_pairs=max(len(player.cured) for player in players),
        ),
        voice("status-deck", cards=min(view.pathogens_left, view.adaptive_left)),
    ]
    if view.viewer in view.about_to_win:
        lines.append(voice("status-about-to-win-you"))
    if rivals := tuple(seat for seat in view.about_to_win if seat != view.viewer):
        lines.append(voice.say(Phrase("status-about-to-win", seats=rivals)))
    return lines


def _step(voice: Voice, view: ImmuneView) -> list[str]:
    deck, player = view.deck, view.seats[view.turn]

    def say(key: str, **details: object) -> str:
        """The active player is spoken to, and everyone else is told of them."""
        key += "-you" * (view.viewer == view.turn)
        return voice(key, seat=voice.seat(view.turn), **details)

    if view.phase is Phase.DRAFT:
        return [say("status-draft", number=1 + len(view.open_hand(view.turn)), picks=DRAFT_PICKS)]
    if not view.face_up:
        untreated = [kind for kind in player.uncured if kind not in player.covered]
        stacks = voice.listing(wording.stack(voice, deck, player, kind) for kind in untreated)
        step = say("status-healing" if untreated else "status-treated", pathogens=stacks)
        return [step, *_obvious_pairs(voice, view)]
    pathogen = wording.pathogen(voice, deck, view.face_up)
    if all(rival.hospital for seat, rival in view.seats.items() if seat != view.turn):
        return [say("status-no-target", pathogen=pathogen)]
    if not view.target:
        may_exchange = not view.exchanged and any(kind != view.face_up for kind in player.singles)
        if may_exchange and view.viewer == view.turn:
            return [voice("status-may-exchange", pathogen=pathogen)]
        return [say("status-infection", pathogen=pathogen)]
    if view.viewer == view.target:
        lines = [voice("status-targeted", seat=voice.seat(view.turn), pathogen=pathogen)]
    else:
        lines = [say("status-outing", other=voice.seat(view.target), pathogen=pathogen)]
    if view.struck:
        lines.append(voice("status-struck", outing=voice.name(view.struck)))
    return lines


def _obvious_pairs(voice: Voice, view: ImmuneView) -> list[str]:
    """The cards that one button would play, which its label has no room for."""
    pairs = view.seats[view.turn].obvious_pairs(view.deck) if view.viewer == view.turn else []
    named = [voice.say(Phrase("pair", pathogen=pathogen, card=card)) for pathogen, card in pairs]
    return [voice("status-pairs", pairs=voice.listing(named))] if named else []
