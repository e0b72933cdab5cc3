from benchmarks.soak import soak


async def test_a_short_soak_loses_doubles_and_leaks_nothing(tmp_path):
    outcome = await soak(tmp_path, seed=1, tables=4, kills=2, moves=20)
    assert {check: found for check, found in outcome.failures.items() if found} == {}
    figures = outcome.figures
    assert figures["move clicks accepted"] >= 20 and figures["move clicks refused"]
    assert figures["hands compared"] and figures["secret lines looked for"]
