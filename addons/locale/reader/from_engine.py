"""How the editor and a running game ask for a table or a folder: they cannot choose a module path.

Prints {"texts": ..., "problem": ...} in ASCII, which survives any console's code page.
"""

import json
import os
import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[3])
    from addons.locale.reader import Refused, merged, read_folder, read_table

    # A refusal is shown on screen, so it names a table from the folder above: locale/cafe.csv.
    whole = Path(sys.argv[1]).absolute()
    above = whole.parent if whole.is_dir() else whole.parents[1]
    os.chdir(above)
    path = whole.relative_to(above)
    try:
        texts = read_folder(path) if path.is_dir() else merged([read_table(path)])
        print(json.dumps({"texts": texts, "problem": ""}))
    except Refused as refusal:
        print(json.dumps({"texts": {}, "problem": str(refusal)}))
