"""Discord's rules for a form, and what it sends when one is submitted."""

from tests.support.limits import units

_TEXT_INPUT, _LABEL = 4, 18


def check_form(form):
    assert 1 <= len(form["custom_id"]) <= 100
    assert 1 <= units(form["title"]) <= 45
    assert 1 <= len(form["components"]) <= 5
    assert all(label["type"] == _LABEL for label in form["components"]), "a field with no label"
    ids = [label["component"]["custom_id"] for label in form["components"]]
    assert len(set(ids)) == len(ids) and all(1 <= len(each) <= 100 for each in ids), ids
    for label in form["components"]:
        field = label["component"]
        assert 1 <= units(label["label"]) <= 45
        assert field["type"] == _TEXT_INPUT, "only text fields are modelled"
        assert field.get("label") is None, "a field with two labels"
        assert units(field.get("placeholder")) <= 100
        least, most = field.get("min_length", 0), field.get("max_length", 4000)
        assert 0 <= least <= most and 1 <= most <= 4000
        assert least <= len(field.get("value") or "x" * least) <= most, "its text doesn't fit"


def submission(form, texts):
    """It carries the fields' ids and values, and none of their labels."""
    components = []
    for number, (label, text) in enumerate(zip(form["components"], texts, strict=True), 1):
        field = label["component"]
        assert units(text) <= field.get("max_length", 4000), "no client would send that"
        assert text or not field.get("required", True), "no client would send that"
        sent = {"type": _TEXT_INPUT, "id": 2 * number, "custom_id": field["custom_id"]}
        components.append(
            {"type": _LABEL, "id": 2 * number - 1, "component": sent | {"value": text}}
        )
    return {"custom_id": form["custom_id"], "components": components}
