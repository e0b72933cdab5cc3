"""`gamemaster` with blank boards and hands: after each restart, drawing costs more than playing."""

from PIL import Image

if __name__ == "__main__":
    from bot.catalogue import all_presenters
    from bot.cli import main

    for presenter in map(type, all_presenters().values()):
        presenter.draw_board = presenter.draw_hand = lambda *_: Image.new("RGB", (8, 5))
    main()
