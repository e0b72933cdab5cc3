"""What the command line's tests expect of a command that ends in a fault."""

from tests.support.loopback import Process


def refusal(result, status=2):
    """Its one line."""
    assert (result.exit_code, result.stdout) == (status, "")
    [line] = result.stderr.splitlines()
    return line


async def outcome(discord, directory, *arguments, **settings):
    """The exit status and output of a real process, whose API is the loopback server."""
    async with Process(discord, directory, command=("-m", "bot", *arguments), **settings) as bot:
        bot.launch()
        status = await bot.exit_code()
    assert "Traceback" not in bot.log
    assert bot.settings["DISCORD_TOKEN"] not in bot.log or not bot.settings["DISCORD_TOKEN"]
    return status, bot.log
