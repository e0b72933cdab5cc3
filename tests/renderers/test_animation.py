from functools import partial
from io import BytesIO
from random import Random

from PIL import Image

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
