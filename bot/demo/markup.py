"""Discord's Markdown as HTML: as much of it as the bot writes."""

import re
from collections.abc import Mapping
from functools import lru_cache
from html import escape

from markdown_it import MarkdownIt

_INLINE = MarkdownIt("zero").enable(["backticks", "emphasis", "escape", "link", "strikethrough"])
_LINES = {"> ": "quote", "-# ": "small", "- ": "item", "# ": "h1", "## ": "h2", "### ": "h3"}
_TAG = re.compile(r"&lt;(@&amp;|@|#|t:)(\d+)(?::(\w))?&gt;")
_COMMAND = re.compile(r"&lt;(/[\w -]+):\d+&gt;")
_CHANNEL_LINK = re.compile(r"(?<!\()https://discord\.com/channels/\d+/(\d+)")
# Discord closes bold after 「：」 or 「）」 with no space to follow; CommonMark does not.
_BOLD = re.compile(r"(?<!\\)\*\*(.+?)(?<!\\)\*\*")
_MARK = "\ue000"


def to_html(text: str, names: Mapping[int, str]) -> str:
    """`names` are those of users, roles and channels, by id."""

    def tag(found: re.Match[str]) -> str:
        sign, number = found[1].removesuffix("&amp;"), int(found[2])
        if sign == "t:":
            return f'<time data-at="{number}" data-style="{found[3] or "f"}"></time>'
        link = f' href="#{number}"' if sign == "#" else ""
        return f'<a class="mention"{link}>{sign}{escape(names.get(number, "?"))}</a>'

    lines = _CHANNEL_LINK.sub(r"<#\1>", text).split("\n")
    html = _TAG.sub(tag, "".join(map(_line, lines)))
    return _COMMAND.sub(r'<button class="mention">\1</button>', html)


@lru_cache(maxsize=4096)
def _line(text: str) -> str:
    for prefix, style in _LINES.items():
        if text.startswith(prefix):
            return f'<div class="{style}">{_line(text.removeprefix(prefix))}</div>'
    html = _INLINE.renderInline(_BOLD.sub(rf"**{_MARK}\1{_MARK}**", text)).replace(_MARK, "")
    return f"<div>{html or '<br>'}</div>"
