from functools import partial
from io import BytesIO
from random import Random

from PIL import Image, ImageChops
from PIL.ImageSequence import Iterator as Frames

from renderers.art.animation import animate


def noise(seed):
    return Image.frombytes("RGB", (30, 6), Random(seed).randbytes(540))


def test_an_animation_drops_frames_until_it_is_within_the_upload_limit():
    frames = [partial(noise, seed) for seed in range(9)]
    whole = animate(frames, 10**9)
    thinned = animate(frames, len(whole) // 2)
    assert Image.open(BytesIO(whole)).n_frames == 9
    assert len(thinned) <= len(whole) // 2
    assert 2 <= Image.open(BytesIO(thinned)).n_frames < 5


def test_a_frame_looks_the_same_whatever_came_before_it():
    def picture(left):
        image = Image.new("RGB", (1600, 300), "black")
        image.paste("white", (left, 120, left + 132, 133))
        return image

    def last_frame(*lefts):
        gif = Image.open(BytesIO(animate([partial(picture, left) for left in lefts], 10**9)))
        gif.seek(len(lefts) - 1)
        return gif.convert("RGB")

    difference = ImageChops.difference(last_frame(1, 1468, 267), last_frame(267))
    assert max(high for _, high in difference.getextrema()) <= 8


def test_each_frame_shows_its_picture_though_only_changes_are_stored():
    def picture(left):
        image = Image.new("RGB", (900, 20), "navy")
        image.paste("gold", (left, 5, left + 10, 15))
        return image

    lefts = (0, 400, 400, 30)
    gif = Image.open(BytesIO(animate([partial(picture, left) for left in lefts], 10**9)))
    shown = [(frame.convert("RGB").tobytes(), frame.info["duration"]) for frame in Frames(gif)]
    assert shown == [(picture(left).tobytes(), 4000 if left == 30 else 1000) for left in lefts]
    assert gif.info["loop"] == 0


def test_a_table_that_grows_keeps_its_proportions():
    def picture(height):
        image = Image.new("RGB", (900, height), "navy")
        image.paste("gold", (5, 5, 15, 15))
        return image

    gif = Image.open(BytesIO(animate([partial(picture, height) for height in (20, 40)], 10**9)))
    assert gif.convert("RGB").tobytes() == picture(40).tobytes()
