"""One module a command, each with a `SUMMARY` and a `main`, listed in `cli.COMMANDS`."""
