"""The boards of Pandemic and Iberia: nothing collides, and what matters shows."""

from dataclasses import replace
from itertools import combinations, cycle, pairwise
from math import dist
from random import Random

import pytest
from PIL import Image, ImageChops, ImageDraw

from engines.contagion import events
from engines.contagion.board import COLOURS, FATAL_OUTBREAKS
from engines.contagion.verb import Consent
from engines.contagion.view import SeatView
from engines.core.moves import Result
from engines.iberia.board import LINES, REGIONS
from engines.iberia.events import Purified
from renderers import LANGUAGES, Overlay, load_presenter
from renderers.art.png import encode
from renderers.art.seats import SEAT_COLOURS
from renderers.art.window import overlap
from renderers.contagion.picture import arrows
from renderers.contagion.picture.close_up import FORMATS
from renderers.contagion.picture.free_space import box_around
from renderers.contagion.picture.layout import LEGEND_HEIGHT, SIZE
from renderers.iberia.picture.board import IberiaPicture
from renderers.pandemic.picture.board import PandemicPicture
from tests.renderers.suite import assert_all_differ


class BoardSuite:
    """Subclasses give `game`, `picture`, `players` and `furnish`."""

    def furnish(self, view, city):
        """The view with every piece of the game's own, and a building in the city."""
        raise NotImplementedError

    @pytest.fixture(params=LANGUAGES)
    def voice(self, request):
        return load_presenter(self.game).voice(request.param)

    @pytest.fixture
    def view(self):
        opening = load_presenter(self.game).game.begin(self.players, {}, 1)
        return self.furnish(opening.state.view(None), self.cities[0])

    @property
    def cities(self):
        return list(self.picture.layout.board.cities)

    def late(self, view, city):
        """Most cubes out, full hands, and every pawn and three stray colours in one city."""
        board, random = self.picture.layout.board, Random(city)
        counts = cycle((3, 2, 1, 2))
        cubes = {c: {board.colour[c]: next(counts)} for c in random.sample(self.cities, 36)}
        cubes[city] = dict.fromkeys(COLOURS, 1) | {board.colour[city]: 3}
        seats = {
            seat: SeatView(shown.role, city, tuple(random.sample(self.cities, 7)), 7)
            for seat, shown in view.seats.items()
        }
        return self.furnish(replace(view, cubes=cubes, seats=seats), city)

    def draw(self, voice, view, **overlay):
        return self.picture(voice, view, Overlay(**overlay)).draw().in_rgb()

    def collisions(self, voice, view, **overlay):
        picture = self.picture(voice, view, Overlay(**overlay))
        picture.draw()
        boxes = picture.free_space.taken
        left, top, right, bottom = picture.layout.frame
        assert len(boxes) > 2 * len(self.cities)
        outside = [b for b in boxes if b[0] < left or b[1] < top or b[2] > right or b[3] > bottom]
        return outside + [pair for pair in combinations(boxes, 2) if overlap(*pair)]

    def changed(self, voice, view, other=None, **overlay):
        """The box in which a change of view, or an overlay, shows above the legend."""
        after = self.draw(voice, other or view, **overlay)
        return ImageChops.difference(self.draw(voice, view), after).crop((0, 0, *SIZE)).getbbox()

    def drawn(self, voice, view, **overlay):
        picture = self.picture(voice, view, Overlay(**overlay))
        picture.draw()
        return picture

    def in_sight(self, picture):
        """The cities that a close-up shows with room to spare."""
        layout = picture.layout
        return {
            city
            for city in self.cities
            for left, top, right, bottom in layout.parts(picture.window)
            if left + 40 < layout.points[city][0] < right - 40
            and top + 40 < layout.points[city][1] < bottom - 40
        }

    def standing_in(self, view, city):
        return replace(view, seats={**view.seats, 1: replace(view.seats[1], city=city)})

    def test_the_closest_window_holds_any_city_with_its_neighbours(self, voice, view):
        for city, linked in self.picture.layout.board.neighbours.items():
            # Sydney's routes are longer than the window is high.
            neighbours = [each for each in linked if "sydney" not in (city, each)]
            for offered in ((), (*neighbours,)):
                there = self.standing_in(view, city)
                picture = self.drawn(voice, there, candidates=offered, focus=1)
                assert picture.window.width == FORMATS[0].width, city
                assert self.in_sight(picture) >= {city, *neighbours}, city

    def test_a_close_up_widens_to_hold_its_candidates_or_gives_way_to_the_board(self, voice, view):
        random, widths = Random(0), set()
        for _ in range(60):
            offered = tuple(random.sample(self.cities, random.randint(1, 5)))
            picture = self.drawn(voice, view, candidates=offered, focus=1)
            widths.add(picture.window and picture.window.width)
            assert not picture.window or self.in_sight(picture) >= {*offered}
        assert widths == {None, *(each.width for each in FORMATS)}

    def test_whoever_is_asked_sees_where_the_request_would_take_them(self, voice, view):
        far = self.cities[-1]
        asking = replace(view, agenda=(Consent(2, ("drive", "1", far), (1,)),))
        there = self.standing_in(asking, self.cities[0])
        assert far in self.in_sight(self.drawn(voice, there, focus=1))

    @pytest.mark.parametrize("verb", ["give", "take"])
    def test_a_request_about_a_card_stays_with_the_pawns(self, voice, view, verb):
        there = self.standing_in(view, self.cities[0])
        asking = replace(there, agenda=(Consent(2, (verb, self.cities[-1], "1"), (1,)),))
        assert self.cities[0] in self.in_sight(self.drawn(voice, asking, focus=1))

    def test_no_two_marks_are_alike_and_all_can_be_in_the_legend_at_once(self, voice, view):
        picture = self.picture(voice, view, Overlay())
        samples = picture.samples()
        assert_all_differ(samples, lambda kind: voice(f"key-{kind}"))
        assert picture.key.legend([*samples], 12, SIZE[0] - 40).height < LEGEND_HEIGHT

    def test_the_legend_explains_what_is_in_sight(self, voice, view):
        near, far = self.cities[0], self.cities[-1]
        recent = (events.Treated(1, near, "blue", 1), events.Outbreak(far, "red", 1))
        there = self.standing_in(view, near)
        assert {"treated", "outbreak", "spread"} <= {
            *self.drawn(voice, there, recent=recent).key.kinds()
        }
        close = self.drawn(voice, there, recent=(recent[0], events.EpidemicStruck(far, 2)), focus=1)
        kinds = close.key.kinds(close.layout.parts(close.window))
        assert "treated" in kinds
        assert "epidemic" not in kinds

    def test_a_citys_page_shows_it_with_its_neighbours_and_not_as_a_choice(self, voice, view):
        pages = {page.key: page for page in load_presenter(self.game).glossary(voice)}
        for city, linked in self.picture.layout.board.neighbours.items():
            picture = self.drawn(voice, view, candidates=(pages[city].mark,), focus=1)
            kinds = picture.key.kinds(picture.layout.parts(picture.window))
            assert "subject" in kinds
            assert "choice" not in kinds
            neighbours = [each for each in linked if "sydney" not in (city, each)]
            assert self.in_sight(picture) >= {city, *neighbours}, city

    def test_a_close_up_holds_a_whole_plan_with_the_numbers_of_its_moves(self, voice, view):
        neighbours, route = self.picture.layout.board.neighbours, [self.cities[0]]
        for _ in range(3):
            passed = {near for city in route[:-1] for near in (city, *neighbours[city])}
            route.append(next(city for city in neighbours[route[-1]] if city not in passed))
        plan = tuple(events.Moved(1, *leg, "drive") for leg in pairwise(route))
        there = self.standing_in(view, route[0])
        picture = self.drawn(voice, there, plan=plan, steps=(1, 3, 4), focus=1)
        assert self.in_sight(picture) >= {*route}
        assert [number for number, _ in picture.planned()] == [1, 3, 4]

    def test_the_legend_explains_pawns_that_are_only_on_the_small_map(self, voice, view):
        seats = {seat: replace(shown, city=self.cities[0]) for seat, shown in view.seats.items()}
        points = self.picture.layout.points
        far = max(self.cities, key=lambda city: dist(points[city], points[self.cities[0]]))
        picture = self.drawn(voice, replace(view, seats=seats), in_sight=(far,), focus=1)
        assert self.cities[0] not in self.in_sight(picture)
        assert "pawn" in picture.key.kinds(picture.layout.parts(picture.window))

    def test_the_legends_arrow_has_the_colour_of_the_last_move(self, voice, view):
        recent = (events.Moved(2, *self.cities[:2], "drive"),)
        sample = self.picture(voice, view, Overlay(recent, focus=1)).samples()["journey"]
        assert sample is arrows.sample(SEAT_COLOURS[1], dotted=True)

    def test_the_outbreak_that_ends_the_game_spreads_nowhere(self, voice, view):
        last = events.Outbreak(self.cities[0], "red", FATAL_OUTBREAKS)
        kinds = self.drawn(voice, view, recent=(last,)).key.kinds()
        assert "outbreak" in kinds
        assert "spread" not in kinds

    @pytest.mark.parametrize("count", range(4))
    def test_names_collide_with_nothing_however_many_cubes_stand(self, voice, view, count):
        colours = self.picture.layout.board.colour
        cubes = {city: {colour: count} for city, colour in colours.items() if count}
        ended = replace(view, cubes=cubes, result=Result((1, 2), "cures"))
        assert self.collisions(voice, ended) == []

    def test_every_city_has_room_for_every_piece_at_once(self, voice, view):
        for city in self.cities:
            recent = (events.Infected(city), events.Outbreak(city, "red", 1))
            assert self.collisions(voice, self.late(view, city), recent=recent) == [], city

    def test_a_late_board_is_light_even_with_every_city_on_offer(self, voice, view):
        late = self.late(view, self.cities[20])
        collage = self.picture(voice, late, Overlay(candidates=tuple(self.cities))).draw()
        assert len(encode(collage.in_palette())) <= 150_000

    def test_every_city_touches_land(self):
        layout, land = self.picture.layout, Image.new("1", SIZE)
        for outline in layout.coast.land:
            ImageDraw.Draw(land).polygon(outline, 1)
        spots = {city: box_around(layout.points[city], (26, 26)) for city in self.cities}
        assert [city for city, box in spots.items() if not land.crop(box).getbbox()] == []

    def test_no_route_runs_under_a_third_city(self):
        layout = self.picture.layout
        for route in layout.board.routes:
            line = Image.new("1", SIZE)
            for leg in layout.legs(*route):
                ImageDraw.Draw(line).line(leg, 1)
            others = (city for city in self.cities if city not in route)
            spots = {city: box_around(layout.points[city], (64, 64)) for city in others}
            assert [city for city, box in spots.items() if line.crop(box).getbbox()] == [], route

    def test_a_candidate_is_ringed_and_nothing_else_changes(self, voice, view):
        city = self.cities[8]
        x, y = self.picture.layout.points[city]
        left, top, right, bottom = self.changed(voice, view, candidates=(city,))
        assert x - 50 < left < x < right < x + 50
        assert y - 50 < top < y < bottom < y + 50

    @pytest.mark.parametrize("layer", ["recent", "plan"])
    def test_a_journey_shows_between_its_cities(self, voice, view, layer):
        origin, city = self.cities[1], self.cities[-1]
        ends = [self.picture.layout.points[end] for end in (origin, city)]
        box = self.changed(voice, view, **{layer: (events.Moved(1, origin, city, "drive"),)})
        assert all(overlap(box, box_around(end, (100, 100))) for end in ends)

    @pytest.mark.parametrize(
        "change",
        [
            {"outbreaks": 3},
            {"epidemics": 1},
            {"cured": ("red",)},
            {"actions_left": 6},
            {"player_cards_left": 2},
            {"supply": dict.fromkeys(COLOURS, 1)},
            {"turn": 1, "result": Result((1, 2), "cures")},
        ],
        ids=lambda change: next(iter(change)),
    )
    def test_each_track_follows_the_view(self, voice, view, change):
        assert self.changed(voice, view, replace(view, **change))

    def test_a_secret_hand_shows_its_size(self, voice, view):
        def holding(count):
            return replace(
                view, seats={**view.seats, 1: SeatView(None, self.cities[0], None, count)}
            )

        assert self.changed(voice, holding(2), holding(3))

    def test_a_hand_grows_by_a_row_for_an_event(self, voice, view):
        presenter = load_presenter(self.game)

        def height(*cards):
            mine = replace(view.seats[1], hand=cards)
            return presenter.draw_hand(voice, replace(view, viewer=1, seats={1: mine})).height

        cities = self.cities[:3]
        assert height(cities[0]) == height(*cities) < height(*cities, presenter.event_cards[0])


class TestPandemic(BoardSuite):
    game, picture, players = "pandemic", PandemicPicture, 4

    def furnish(self, view, city):
        return replace(view, stations=(city,), stored={1: "airlift"}, quiet_night=True)

    def test_a_pacific_route_leaves_by_one_edge_and_returns_by_the_other(self):
        (_, out), (back, _) = self.picture.layout.legs("sydney", "los-angeles")
        assert (out[0], back[0], out[1]) == (SIZE[0], 0, back[1])

    def test_a_close_up_goes_on_across_the_pacific(self, voice, view):
        picture = self.drawn(voice, self.standing_in(view, "tokyo"), focus=1)
        east, west = picture.layout.parts(picture.window)
        assert (east.right, west.left, east.width + west.width) == (SIZE[0], 0, FORMATS[0].width)

    def test_an_eradicated_disease_differs_from_a_cured_one(self, voice, view):
        cured = replace(view, cured=("red",))
        assert self.changed(voice, cured, replace(cured, eradicated=("red",)))


class TestIberia(BoardSuite):
    game, picture, players = "iberia", IberiaPicture, 5

    def furnish(self, view, city):
        return replace(
            view,
            unplaced=(),
            hospitals={self.picture.layout.board.colour[city]: city},
            rails=tuple(LINES.values())[:60:3],
            purification={"r4": 2, "r18": 3, "r24": 9},
            prevention="r21",
            good_season=True,
        )

    def inside(self, region):
        mask, points = Image.new("1", SIZE), self.picture.layout.points
        ImageDraw.Draw(mask).polygon([points[city] for city in REGIONS[region]], 1)
        return mask

    def test_each_number_stands_in_its_own_region(self):
        points = self.picture.layout.points
        assert [r for r in REGIONS if not self.inside(r).getpixel(points[r])] == []

    def test_every_region_has_room_for_tokens_while_on_offer(self, voice, view):
        cubes = {city: {colour: 3} for city, colour in self.picture.layout.board.colour.items()}
        full = replace(view, cubes=cubes, purification=dict.fromkeys(REGIONS, 2))
        assert self.collisions(voice, full, candidates=tuple(REGIONS)) == []

    def test_a_candidate_region_is_washed_from_edge_to_edge(self, voice, view):
        box = self.changed(voice, view, candidates=("r9",))
        assert box == pytest.approx(self.inside("r9").getbbox(), abs=40)

    def test_a_route_on_offer_is_picked_out(self, voice, view):
        box = self.changed(voice, view, candidates=("cordoba_malaga",))
        assert overlap(box, box_around(self.picture.layout.points["cordoba_malaga"], (1, 1)))

    def test_a_purification_leaves_no_mark_once_its_tokens_are_spent(self, voice, view):
        assert self.changed(voice, view, recent=(Purified(1, "r4", 2),))
        assert not self.changed(voice, view, recent=(Purified(1, "r9", 2),))

    def test_a_pawn_stays_off_the_map_until_its_start_is_chosen(self, voice, view):
        elsewhere = {**view.seats, 2: replace(view.seats[2], city="lisboa")}
        waiting = replace(view, unplaced=(2,))
        assert self.changed(voice, view, replace(view, seats=elsewhere))
        assert not self.changed(voice, waiting, replace(waiting, seats=elsewhere))
