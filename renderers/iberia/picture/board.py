"""What Iberia puts on the shared board picture."""

from collections.abc import Sequence

from engines.contagion.board import COLOURS
from engines.core.events import Event
from engines.core.moves import Seat
from engines.iberia import events
from engines.iberia.board import BOARD, LINES, PORTS, RAILWAYS, REGIONS, SOLID, TOKENS, route
from engines.iberia.purification import Threat
from engines.iberia.view import IberiaView
from renderers.art.cache import drawn_once
from renderers.art.collage import Collage, Placed, place
from renderers.art.sketch import Box
from renderers.art.sprite import Sprite
from renderers.contagion.picture.badges import badge
from renderers.contagion.picture.board import BoardPicture, Piece
from renderers.contagion.picture.free_space import box_around
from renderers.contagion.picture.inks import print_line
from renderers.contagion.picture.layout import SIZE
from renderers.contagion.picture.marks import Mark
from renderers.contagion.picture.names import Icon
from renderers.contagion.picture.shapes import plate
from renderers.core.presenter import Overlay
from renderers.core.voice import Voice
from renderers.iberia.picture import pieces
from renderers.iberia.picture.background import LAYOUT, MAP, THEME
from renderers.iberia.picture.regions import wash

_PURIFIED = "#b4dcf0"
_PREVENTED = "#f4bcc4"
_CANDIDATE = "#7cecc8"
_SUPPLY_CORNER = (907, 1018)
_DASHED = [ends for ends in BOARD.routes if route(*ends) not in SOLID]


def draw_board(voice: Voice, view: IberiaView, overlay: Overlay) -> Collage:
    return IberiaPicture(voice, view, overlay).draw()


class IberiaPicture(BoardPicture[IberiaView]):
    layout = LAYOUT
    theme = THEME
    atlas = MAP
    verdict_at = (790, 1152)

    def ground(self) -> Collage:
        picture = Collage(MAP)
        self._draw_regions(picture)
        self._draw_railways(picture)
        self._pin_supply()
        for port in PORTS:
            self.key.note("port", LAYOUT.points[port])
        for a, b in _DASHED:
            self.key.note("dashed", LAYOUT.points[a], LAYOUT.points[b])
        return picture

    def on_board(self) -> list[Seat]:
        return [seat for seat in self.view.seats if seat not in self.view.unplaced]

    def active(self) -> Seat | None:
        return None if self.view.unplaced else super().active()

    def own_pieces(self) -> list[Piece]:
        view = self.view
        standing = [
            Piece(LAYOUT.points[city], pieces.hospital(colour), "hospital")
            for colour, city in view.hospitals.items()
        ]
        if view.prevention:
            standing.append(Piece(LAYOUT.points[view.prevention], pieces.nurse_token(), "nurse"))
        return standing

    def samples(self) -> dict[str, Sprite]:
        standing = {
            "port": pieces.anchor(),
            "railway": pieces.railway(45, 0),
            "dashed": pieces.dashed_route(),
            "hospital": pieces.hospital("blue"),
            "region": pieces.medallion("r1", 0, False),
            "tokens": pieces.drop(),
            "nurse": pieces.nurse_token(),
        }
        route_on_offer = plate((40, 11), THEME.choice, radius=0)
        offered = {"region-choice": pieces.medallion("r1", 0, True), "route-choice": route_on_offer}
        signs = {"purified": badge("purified"), "railed": badge("railed")}
        return standing | super().samples() | signs | offered

    def at_stake(self) -> Sequence[str]:
        task = self.view.agenda[0] if self.view.agenda else None
        return task.cities[:1] if isinstance(task, Threat) else super().at_stake()

    def still_true(self, mark: Mark) -> bool:
        return mark.sign != "purified" or mark.place in self.view.purification

    def icon(self, city: str) -> Icon | None:
        return pieces.anchor if city in PORTS else None

    def own_mark(self, event: Event) -> Mark | None:
        match event:
            case events.HospitalBuilt(city=city):
                return Mark(city, "built")
            case events.RailLaid(origin=origin, city=city):
                return Mark(f"{origin}_{city}", "railed")
            case events.Purified(region=region):
                return Mark(region, "purified")
            case events.TokenSpent(city=city):
                return Mark(city, "spared")
        return None

    def panel_boxes(self) -> list[Box]:
        _, top, left, _ = LAYOUT.frame
        pitch = (SIZE[1] - top) // len(self.view.seats)
        tops = (top + pitch * index for index in range(len(self.view.seats)))
        return [(left + 4, y, SIZE[0] - 8, y + pitch - 6) for y in tops]

    def _draw_regions(self, picture: Collage) -> None:
        view = self.view
        for region in REGIONS:
            tokens, candidate = view.purification.get(region, 0), region in self.overlay.candidates
            if candidate:
                wash(picture, region, _CANDIDATE)
            elif region == view.prevention:
                wash(picture, region, _PREVENTED)
            elif tokens:
                wash(picture, region, _PURIFIED)
            placed, box = _medallion(region, tokens, candidate)
            self._on_top.append(placed)
            self.free_space.taken.append(box)
            self.key.note("region-choice" if candidate else "region", LAYOUT.points[region])
            if tokens:
                self.key.note("tokens", LAYOUT.points[region])

    def _draw_railways(self, picture: Collage) -> None:
        for line in LINES.keys() & self.overlay.candidates:
            picture.line(*LAYOUT.legs(*LINES[line])[0], THEME.choice, 11)
            self.key.note("route-choice", LAYOUT.points[line])
        for a, b in self.view.rails:
            (x0, y0), (x1, y1) = LAYOUT.points[a], LAYOUT.points[b]
            picture.stamp(pieces.railway(x1 - x0, y1 - y0), LAYOUT.points[f"{a}_{b}"])
            self.key.note("railway", (x0, y0), (x1, y1))

    def _pin_supply(self) -> None:
        view, voice = self.view, self.voice
        left, top = _SUPPLY_CORNER
        self.pin_aside(plate((330, 164), THEME.panel, THEME.faint, 2, 0), (left + 165, top + 82))

        def put(sprite: Sprite, x: int, y: int, anchor: str = "mm") -> None:
            self.put_aside(sprite, (left + x, top + y), anchor)

        for x, key, sprite, count in (
            (86, "railways", pieces.railway(40, -20), RAILWAYS - len(view.rails)),
            (244, "tokens", pieces.drop(), TOKENS - sum(view.purification.values())),
        ):
            put(print_line(voice(f"supply-{key}"), 16, THEME.faint, 150), x, 18)
            put(sprite, x - 4, 52, "rm")
            put(print_line(str(count), 36, THEME.text), x, 54, "lm")
        put(print_line(voice("supply-hospitals"), 16, THEME.faint), 165, 94)
        for index, colour in enumerate(COLOURS):
            built = colour in view.hospitals
            sprite = plate((24, 3), THEME.rule, radius=0) if built else pieces.hospital(colour)
            put(sprite, 75 + 60 * index, 131)
        if view.good_season:
            words = print_line(f"★ {voice.name('good-season')}", 22, THEME.accent)
            self.pin_aside(words, (985, 146))


@drawn_once(256)
def _medallion(region: str, tokens: int, candidate: bool) -> tuple[Placed, Box]:
    """As `pin` would place it. Every board has one for each of the 34 regions."""
    sprite, at = pieces.medallion(region, tokens, candidate), LAYOUT.points[region]
    return place(sprite, at), box_around(at, sprite.size)
