"""What is secret in Pandemic and Iberia."""

from tests.engines.suite import EngineSuite, strings_in


class ContagionSuite(EngineSuite):
    def hidden_hands(self, position, options, viewer):
        if self.game.begin(len(position["seats"]), options).state.open_hands:
            return []
        return [seat for number, seat in position["seats"].items() if int(number) != viewer]

    def scramble(self, position, options, viewer, random):
        task = position["agenda"][0] if position["agenda"] else {}
        for deck in ("player", "infection"):
            shown = task["count"] if task.get("deck") == deck else 0
            cards = position[f"{deck}_deck"]
            cards[shown:] = random.sample(cards[shown:], len(cards[shown:]))
        # Events stay put, since a halt depends on them, and so does a card being asked for.
        cities = self.game.begin(2).state.board.cities.keys() - task.get("words", ())
        deck = position["player_deck"]
        for seat in self.hidden_hands(position, options, viewer):
            for index, card in enumerate(seat["hand"]):
                spare = [i for i in range(3, len(deck)) if deck[i] in cities]
                if card in cities and spare:
                    swap = random.choice(spare)
                    seat["hand"][index], deck[swap] = deck[swap], card

    def leaks(self, event, before, after, options, viewer):
        if event.kind not in ("received", "drew", "asked", "shared"):
            return False
        mine = before["seats"][str(viewer)]["hand"] if viewer else []
        named = strings_in({k: v for k, v in event.details().items() if k != "verb"}) - set(mine)
        return any(named & set(seat["hand"]) for seat in self.hidden_hands(after, options, viewer))
