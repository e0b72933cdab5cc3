"""The demo, played in Chromium. Deals are random, so these play whatever they are dealt."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import CHROMIUM, PHONE, Screen, chromium, demo

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def screen(browser):
    with demo() as url:
        screen = Screen(browser, url, PHONE)
        yield screen
        screen.page.close()
    assert screen.errors == []


def start_with_bob(screen):
    screen.switch_to(2)
    screen.tap("Join")
    screen.tap("Start")


def test_a_newcomer_plays_by_tapping_alone_on_a_phone(screen):
    screen.page.locator("#games button", has_text="/new pandemic").click()
    screen.tap("Medic")
    start_with_bob(screen)
    expect(screen.board).to_contain_text("Alice · Medic")

    [first] = screen.called()
    screen.switch_to(3)
    screen.page.click("#awaited button")
    screen.tap("Play", screen.board)
    screen.tap("Drive: Chicago")
    expect(screen.board).to_contain_text("has 3 actions left")
    screen.wait_for_pictures()
    assert screen.board.locator("img").evaluate("image => image.naturalWidth") > 1000
    assert screen.page.evaluate("scroller.scrollWidth <= innerWidth")

    screen.switch_to(3)
    expect(screen.panel).to_have_count(0)
    screen.switch_to(first)
    screen.tap("End turn")
    expect(screen.panel).not_to_contain_text("3 actions left")


def test_each_user_has_their_own_direct_messages(screen):
    screen.command("/new pompeii")
    start_with_bob(screen)
    screen.switch_to(3)
    screen.open(-1)
    expect(screen.page.locator("#no-dms")).to_be_visible()
    screen.switch_to(1)
    screen.open(-1)
    expect(screen.messages).to_have_count(1)
    expect(screen.board).to_contain_text("Your hand")
    screen.page.get_by_text("Go to the table").click()
    expect(screen.board).to_contain_text("Bob")


def test_commands_take_options_and_autocomplete_and_can_send_files(screen):
    assert [offer.split("\n")[0] for offer in screen.type("/new p")] == [
        "/new pandemic",
        "/new pompeii",
    ]
    screen.command("/new pandemic", epidemics=6)
    start_with_bob(screen)
    screen.switch_to(*screen.called())
    assert screen.type("/play drive mia")[0] == "Drive: Miami"
    screen.page.click("#offers button")
    expect(screen.board).to_contain_text("drove to Miami")

    screen.switch_to(1)
    screen.command("/table end")
    screen.tap(screen.labels(screen.panel)[-1], screen.panel)  # Alice manages the server.
    screen.command("/table export")
    with screen.page.expect_download() as download:
        screen.panel.locator("a[download]").click()
    assert json.loads(download.value.path().read_bytes())["options"]["epidemics"] == 6


def test_options_can_be_typed_on_the_line_and_a_wrong_one_is_named(screen):
    screen.type("/new pandemic epidemics:9")
    screen.page.keyboard.press("Enter")
    expect(screen.page.locator("#fault")).to_contain_text("“9”")
    screen.type("/new pandemic epidemics:6 pace:none")
    screen.page.keyboard.press("Enter")
    expect(screen.board).to_contain_text("6 epidemics (heroic) · No clock")


def test_a_new_thread_has_a_link_and_leaves_the_dm_tab_in_sight(screen):
    screen.command("/new pandemic")
    for game in ("iberia", "pompeii", "immune"):
        screen.command(f"/new {game}")
        screen.tap("Play in a new thread")
    expect(screen.page.locator("#places button")).to_have_count(4)
    expect(screen.page.locator("#inbox button")).to_be_in_viewport(ratio=1)
    screen.page.locator("article", has_text="started a thread").last.locator("a").click()
    expect(screen.board).to_contain_text("Immune")


def test_a_computer_players_moves_show_by_themselves(screen):
    screen.command("/new pompeii")
    screen.tap("Add computer: easy")
    screen.tap("Start")
    expect(screen.board).to_contain_text("Alice: play a card")
    # Seats are shuffled, and from the first one the computer is a piece ahead.
    seat, ahead = (1, 1) if "Computer 1" in screen.board.inner_text() else (2, 0)
    for placed in (1 + ahead, 2 + ahead):
        screen.page.wait_for_selector("#users .marked")
        screen.tap("Play", screen.board)
        screen.tap(screen.labels(screen.panel)[0], screen.panel)
        expect(screen.board).to_contain_text(f"Computer {seat} · {placed} in the city")


def test_the_page_and_the_bot_switch_to_japanese_together(screen):
    screen.page.click("#translate")
    expect(screen.page.locator("#welcome")).to_contain_text("ようこそ")
    screen.page.locator("#games button", has_text="パンデミック").first.click()
    expect(screen.board).to_contain_text("パンデミック")
    assert "参加" in screen.labels(screen.board)


def test_a_small_phone_shows_the_start_of_the_welcome_and_the_button_under_a_long_set(screen):
    screen.page.set_viewport_size({"width": 360, "height": 560})
    screen.page.reload()
    expect(screen.page.locator("#welcome h2")).to_be_in_viewport(ratio=1)
    screen.command("/learn pompeii")
    screen.tap("Lesson 3")
    screen.tap("card 10 → f7")
    screen.panel.locator("summary").click()
    screen.panel.locator("details label").first.click()
    expect(screen.panel.locator("details button")).to_be_in_viewport(ratio=1)
