"""The steps from each earlier format of Pompeii to the next."""

from engines.core.reading import Json
from engines.core.upgrade import Upgrade


class KeepThirtyPieces(Upgrade):
    """Format 2 gives two players 36 pieces each under the boxed rules. Format 1 gave them 30."""

    def options(self, options: Json, players: int) -> Json:
        rules = options.get("rules")
        boxed = isinstance(rules, str) and rules.strip().lower() == "boxed"
        mortals = players - (options.get("volcano_god") is True)
        if boxed and mortals == 2 and options.get("pieces") is None:
            options["pieces"] = 30
        return options


UPGRADES = (KeepThirtyPieces(),)
