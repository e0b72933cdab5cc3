"""Discord's limits on a message, including those that its specification leaves out."""

import regex

_EMOJI = regex.compile(
    r"[#*0-9]\ufe0f\u20e3|(?P<one>\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f)"
    r"(?:\u200d(?&one))*"
)
"""Fully qualified. Any other symbol in a control's `emoji` gets the whole message refused."""


def units(text):
    return len((text or "").encode("utf-16-le")) // 2


def controls_in(components):
    """Every button and select, whatever rows they are in."""
    return [item for row in components or () for item in row["components"]]


def is_set(custom_id):
    """Whether it is the id of a menu in which several options are picked at once."""
    return (custom_id or "").startswith("set-of:")


def check_message(body):
    assert units(body.get("content")) <= 2000
    rows = body.get("components") or []
    assert len(rows) <= 5
    for row in rows:
        assert 1 <= len(row["components"]) <= (5 if row["components"][0]["type"] == 2 else 1)
    ids = [item["custom_id"] for item in controls_in(rows) if "custom_id" in item]
    assert len(set(ids)) == len(ids), ids
    assert all(len(custom_id) <= 100 for custom_id in ids), ids
    for item in controls_in(rows):
        emojis = [
            each["emoji"]["name"] for each in item.get("options", [item]) if each.get("emoji")
        ]
        assert all(map(_EMOJI.fullmatch, emojis)), emojis
        if item["type"] == 2:
            assert 0 < units(item["label"]) <= 80
            continue
        if item["type"] in (5, 6):  # Discord lists the users or the roles itself.
            assert "options" not in item
            assert 1 <= item.get("max_values", 1) <= 25
            continue
        values = [option["value"] for option in item["options"]]
        assert 1 <= len(set(values)) == len(values) <= 25
        least, most = item.get("min_values", 1), item.get("max_values", 1)
        assert 0 <= least <= most <= len(values)
        assert sum(bool(option.get("default")) for option in item["options"]) <= most
        assert units(item.get("placeholder")) <= 150
        for option in item["options"]:
            assert option["label"].strip()
            assert all(units(option.get(key)) <= 100 for key in ("label", "value", "description"))
    for attachment in body.get("attachments") or ():
        assert units(attachment.get("description")) <= 1024
