"""Recorded games, played from lobby to last card by tapping and nothing else."""

import itertools
import json
import re
from pathlib import Path

from engines import GAME_IDS, DecisionKind, Record, parse_move
from tests.support.rig import labels

TRANSCRIPTS = Path(__file__).parents[1] / "transcripts"


async def tap_through(rig, name, reorder=list, after_each=None):
    """Play a transcript, with a restart in the middle. Returns the players, by seat."""
    record = Record.parse((TRANSCRIPTS / f"{name}.json").read_bytes(), GAME_IDS)
    rig.seeds = itertools.repeat(record.seed)
    people = [rig.alice, rig.bob, rig.carol, rig.person("Dan"), rig.person("Eve")][: record.players]
    for person in people:
        await person.slash("settings")
        await person.tap("Stop for my events: always")
        await person.tap("Play my only move")
    offered = {key: value for key, value in record.options.items() if key != "pieces"}
    await rig.start(record.game, *people, **offered)
    last = None
    for number, move in enumerate(reorder(map(parse_move, record.moves))):
        if number == len(record.moves) // 2:
            await rig.restart(away=3600)
        if move.words == ("continue",):
            for holder in await rig.awaited():
                await holder.tap("Play", rig.board)
                await holder.tap("Pass")
            last = None
            continue
        person = people[move.seat - 1]
        if person is not last:
            await person.tap("Play", rig.board)
        await person.make(move.words)
        last = person
        if after_each:
            await after_each(move)
    assert "Rematch" in labels(rig.board)
    return people


def public_texts(rig):
    return [json.dumps(b, ensure_ascii=False) for p, b in rig.sent() if str(rig.channel.id) in p]


def assert_hands_stayed_secret(rig, people):
    for owner in people:
        others = [person for person in people if person is not owner]
        texts = public_texts(rig) + [text for other in others for text in other.told]
        texts += [dm.content for other in others for dm in other.dms]
        naming_cards = rf"{owner.name} (drew (?!a card|2 cards)|got |holds (?!\d))"
        assert not [text for text in texts if re.search(naming_cards, text)]
        assert any(re.search(naming_cards, text) for text in owner.told)
    assert not [text for text in public_texts(rig) if "City cards" in text]


async def test_pandemic_to_a_win(rig):
    async def hands_are_current_and_private(move):
        match = await rig.match()
        presenter = rig.presenters["pandemic"]
        for seat, person in enumerate((rig.alice, rig.bob), 1):
            [dm] = [dm for dm in person.dms if "Your hand" in dm.content]
            lines = presenter.hand(presenter.voice("en"), match.state.view(seat))
            assert "\n".join(lines) in dm.content

    people = await tap_through(rig, "pandemic-won", after_each=hands_are_current_and_private)
    assert "You all win!" in rig.board.content
    assert len(rig.board.attachments) == 2
    assert_hands_stayed_secret(rig, people)


async def test_pandemic_to_a_loss(rig):
    people = await tap_through(rig, "pandemic-lost")
    assert "You all lose." in rig.board.content
    assert_hands_stayed_secret(rig, people)


async def test_iberia_with_five_players(rig):
    people = await tap_through(rig, "iberia")
    assert len(people) == 5
    assert (await rig.match()).state.result


async def test_pompeii(rig):
    await tap_through(rig, "pompeii")
    assert "Victory for" in rig.board.content


async def test_pompeii_with_a_volcano_god(rig):
    await tap_through(rig, "pompeii-god")
    assert "**Carol** · Volcano god" in rig.board.content


async def test_immune_with_pick_and_guess_in_both_orders(rig):
    firsts = []

    def swap_every_other(moves):
        moves = list(moves)
        pairs = [i for i, move in enumerate(moves) if move.words[0] in ("go", "guess")][::4]
        for i in pairs:
            moves[i], moves[i + 1] = moves[i + 1], moves[i]
        return moves

    async def note_who_was_first(move):
        match = await rig.match()
        if [d.kind for d in match.asked().values()] == [DecisionKind.SECRET]:
            firsts.append(move.words[0])

    await tap_through(rig, "immune", swap_every_other, note_who_was_first)
    assert set(firsts) == {"go", "guess"}
    assert "Victory for" in rig.board.content
