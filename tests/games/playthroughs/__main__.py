from dorehami import GAMES
from dorehami.games.history import FORMAT_VERSION
from tests.games.playthroughs import RECORDED, compact, playthrough

for name in GAMES:
    text, game = playthrough(name)
    (RECORDED / f"{name}.txt").write_text(text, encoding="utf-8")
    if not (kept := RECORDED / f"{name}.format-{FORMAT_VERSION}.json").exists():
        kept.write_text(compact({"result": game.result, "record": game.record()}) + "\n", encoding="utf-8")
