"""An export whose engine only notes how it was started. It needs no template, and loads at once."""

import json

from tools.launcher.places import ROOT
from tools.web.site import ENGINE_ENDINGS, finish

ENGINE = """
function Engine(config) {
  this.startGame = async () => {
    await fetch(`${config.executable}.wasm`);
    window.started = { ...config, pack: await (await fetch(config.mainPack)).text() };
  };
}
"""
CONFIG = {"args": [], "serviceWorker": "index.service.worker.js"}


def export_stand_in(folder, pack="first", tables=ROOT / "locale"):
    folder.mkdir(exist_ok=True)
    page = (ROOT / "tools/web/page.html").read_text("utf-8").replace("$GODOT_CONFIG", json.dumps(CONFIG))
    page = page.replace("$GODOT_HEAD_INCLUDE", '<link rel="icon" href="data:,">')
    files = dict.fromkeys((*ENGINE_ENDINGS, ".service.worker.js"), "") | {
        ".html": page,
        ".js": ENGINE,
        ".pck": pack,
    }
    for ending, contents in files.items():
        (folder / f"index{ending}").write_text(contents, "utf-8")
    finish(folder / "index.html", tables)
    return folder
