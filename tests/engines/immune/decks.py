"""Decks that a host might write."""

from itertools import cycle, islice

from engines import load_game


def standard_deck():
    return load_game("immune").read_options(None)["deck"]


def largest_deck():
    """Every list and every name is as long as it may be."""

    def cards(section, count, copies):
        names = [f"{section.title()} {n} with a very long name indeed"[:32] for n in range(count)]
        return [
            {"id": f"{section}-{n}", "name_en": name, "copies": copies}
            for n, name in enumerate(names)
        ]

    def four_of(section, count, start):
        return [f"{section}-{n}" for n in islice(cycle(range(count)), start, start + 4)]

    kinds = cycle(("virus", "bacterium", "fungus", "parasite"))
    return {
        "pathogens": [
            card
            | {"kind": next(kinds), "toxicity": n % 10}
            | {"adaptive": four_of("cell", 12, n), "innate": four_of("guard", 8, n)}
            for n, card in enumerate(cards("germ", 24, 2))
        ],
        "adaptive": cards("cell", 12, 4),
        "innate": cards("guard", 8, 1),
        "vaccines": [card | {"against": "germ-0"} for card in cards("jab", 8, 1)],
        "treatments": standard_deck()["treatments"],
        "outings": [{"id": place, "name_en": place, "qol": 9} for place in ("zoo", "gym", "pub")],
    }
