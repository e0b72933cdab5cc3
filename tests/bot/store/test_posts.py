import pytest

from bot.store.posts import Post, Purpose
from tests.bot.store.rows import ALICE, add

MESSAGE = 1_400_000_000_000_000_000


def board(message, version):
    return Post(purpose=Purpose.BOARD, message=MESSAGE + message, version=version)


async def recorded(store):
    return list((await store.posts.of(1)).values())


@pytest.fixture(autouse=True)
async def table(store):
    await add(store)


async def test_a_table_has_one_post_for_each_purpose_and_recipient(store):
    hand = Post(purpose=Purpose.HAND, recipient=ALICE, pictures=["hand.png"])
    for post in (board(1, 1), hand, board(1, 2)):
        await store.posts.save(1, post)
    assert await store.posts.of(1) == {("board", 0): board(1, 2), ("hand", ALICE): hand}
    await store.posts.delete(1, hand)
    assert await recorded(store) == [board(1, 2)]


async def test_a_late_edit_is_not_recorded_over_a_newer_one(store):
    await store.posts.save(1, board(1, 5))
    await store.posts.save(1, board(1, 4))
    assert await recorded(store) == [board(1, 5)]


@pytest.mark.parametrize("order", [1, -1])
async def test_an_old_board_that_was_sent_last_is_the_one_recorded(store, order):
    for post in [board(1, 5), board(2, 4)][::order]:
        await store.posts.save(1, post)
    assert await recorded(store) == [board(2, 4)]


async def test_a_post_that_cannot_be_read_counts_as_never_sent(store):
    await store.posts.save(1, board(1, 1))
    await store.database.write("UPDATE posts SET document = 'torn'")
    assert await recorded(store) == []
    await store.posts.save(1, board(2, 1))
    assert await recorded(store) == [board(2, 1)]
