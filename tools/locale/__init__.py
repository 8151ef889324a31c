"""`run.py locale check` and `preview`. The tables themselves are read by addons/locale/reader/."""
