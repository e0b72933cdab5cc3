"""What a viewer of Immune may not know."""

from engines.core.reading import Field
from engines.immune.deck_file import read_deck


def scramble(position, options, viewer, random):
    deck = read_deck(Field(options)["deck"])
    others = [seat for number, seat in position["seats"].items() if int(number) != viewer]
    hidden = [card for seat in others for card in seat["hand"] if card in deck.adaptive_cards]
    hidden += position["adaptive_deck"]
    random.shuffle(hidden)
    for seat in others:
        seat["hand"] = [
            hidden.pop() if card in deck.adaptive_cards else card for card in seat["hand"]
        ]
    position["adaptive_deck"] = hidden
    random.shuffle(position["pathogen_deck"])
    for choice, chooser in (("pick", "target"), ("guess", "turn")):
        if position[choice] and position[chooser] != viewer:
            position[choice] = random.choice(deck.open_outings(position["struck"]))
