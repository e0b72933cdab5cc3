"""`gamemaster` with blank pictures: after each restart, drawing costs more than playing."""

from io import BytesIO

from PIL import Image


def blank(presenters, drawing):
    Image.new("RGB", (8, 5)).save(file := BytesIO(), "PNG")
    return file.getvalue()


if __name__ == "__main__":
    from bot import client
    from bot.cli import main

    client.render = blank
    main()
