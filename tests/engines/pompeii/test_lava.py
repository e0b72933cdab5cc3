from tests.engines.pompeii.positions import GOD, STARTS, TWO_FACED, erupting, escaping, kinds

BYSTANDERS = {"a2": [1, 2]}
SCROLL_HEMMED_IN = {"g1": "coin", "h2": "vase"}


def test_a_symbols_first_tile_goes_on_its_start_square_and_is_still_a_move():
    game = erupting(pieces=BYSTANDERS, bag=["coin", "..."])
    assert game.offers("1 lava") == ["c2"]
    assert game.refuses("1 lava d2") == "first-tile"


def test_a_later_tile_shares_an_edge_with_its_own_symbol():
    game = escaping(pieces=BYSTANDERS, lava={"h2": "scroll"})
    assert game.offers("1 lava") == ["g1", "g2", "i2", "h3"]
    assert game.refuses("1 lava d2") == game.refuses("1 lava i3") == "not-touching"
    assert game.refuses("1 lava h2") == "under-lava"


def test_the_start_square_of_a_symbol_that_has_yet_to_appear_is_reserved():
    game = erupting(pieces=BYSTANDERS, lava={"c2": "coin", "d4": "coin"}, bag=["coin", "..."])
    assert game.refuses("1 lava e4") == "reserved"


def test_pieces_under_a_tile_die_its_players_too():
    game = escaping(pieces=BYSTANDERS | {"g1": [1, 2, 2]}).then("1 lava g1")
    assert (game.pieces, game.seat(1)["dead"], game.seat(2)["dead"]) == (BYSTANDERS, 1, 2)


def test_so_do_pieces_whose_last_gate_is_covered():
    pieces = BYSTANDERS | {"k6": [2], "k7": [1]}
    game = escaping(pieces=pieces, lava={"j6": "helmet", "k4": "vase"}, bag=["vase", "..."])
    game = game.then("1 lava k5")
    assert game.pieces == BYSTANDERS
    assert kinds(game)[-3:] == ["gate-closed", "died", "died"]


def test_a_piece_walled_in_with_an_open_gate_lives():
    game = escaping(pieces={"a1": [2]}, lava={"b2": "coin", "b1": "coin"}, bag=["coin", "..."])
    assert game.then("1 lava a2").pieces == {"a1": [2]}


def test_nobody_runs_until_the_seventh_tile():
    five = {square: symbol for square, symbol in STARTS.items() if symbol != "coin"}
    game = erupting(pieces=BYSTANDERS, lava=five, bag=["coin", "scroll", "..."]).then("1 lava c2")
    assert (game.phase, game.turn) == ("escape", 2)
    assert game.refuses("2 run a2 out") == "due-lava"
    assert game.then("2 lava h2").offers("2") == ["run", "end"]


def test_a_tile_with_nowhere_to_go_is_set_aside_and_the_turn_goes_on():
    game = escaping(pieces=BYSTANDERS, lava=SCROLL_HEMMED_IN, bag=["scroll", "coin"])
    assert (game.set_aside, game.bag, game.offers("1")) == (["scroll"], ["coin"], ["run", "end"])


def test_a_tile_set_aside_counts_among_the_first_six():
    lava = {"h1": "scroll", "c2": "coin", "k3": "vase"} | SCROLL_HEMMED_IN
    game = erupting(pieces=BYSTANDERS, lava=lava, bag=["scroll", "..."])
    assert (game.phase, game.turn) == ("escape", 2)


def test_a_turn_with_nothing_to_decide_passes_unannounced():
    game = escaping(pieces={"a2": [1]}, lava=SCROLL_HEMMED_IN, bag=["mask", "scroll", "coin"])
    game = game.then("1 lava d6", "1 end")
    assert (game.turn, game.tile, kinds(game).count("turn-began")) == (1, "coin", 1)


def test_a_player_with_no_piece_still_lays_tiles():
    assert escaping(pieces={"a2": [2]}).then("1 lava h2").turn == 2


def test_a_two_faced_tile_shows_whichever_face_fits():
    game = escaping(
        pieces=BYSTANDERS,
        lava={"e7": "mask", "i7": "helmet", "h7": "helmet", "g7": "helmet"},
        bag=["helmet/mask", "..."],
        options=TWO_FACED,
    )
    assert game.offers("1 lava f7") == ["helmet", "mask"]
    assert game.then("1 lava f7 helmet").lava["f7"] == "helmet"
    assert game.refuses("1 lava d6 helmet") == "other-face"
    assert game.refuses("1 lava d6") == "unfinished"


def test_the_god_lays_every_tile_and_has_no_turn():
    game = escaping(pieces=BYSTANDERS, players=3, options=GOD, turn=2)
    assert game.refuses("2 lava h2") == "god-only"
    game = game.then("3 lava h2", "2 end")
    assert (game.turn, game.state.waiting_for) == (1, [3])


def test_left_to_itself_a_tile_kills_as_few_as_it_can():
    assert escaping(pieces={"g1": [2]}).state.decisions()[0].default == ("lava", "h2")
