"""A page's IndexedDB store: as Python's code for families sees it, and row by row."""

import json
from pathlib import Path

from dorehami.pocket.browser import write_of
from dorehami.pocket.family_world import BrowserFamilies, FamilyWorld
from dorehami.table.saved.state import TableState
from dorehami.table.table import Conditions

_NAME = 'const name = `dorehami${new URL(".", location).pathname}`;'

EMPTY = f"() => new Promise((resolve) => {{ {_NAME} indexedDB.deleteDatabase(name).onsuccess = () => resolve() }})"

# Each released version's layout is written out here again, so that a change to it fails the tests.
_FILL = f"""([version, rows]) => new Promise((resolve) => {{
  {_NAME}
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = ({{ target: {{ result: database, transaction }} }}) => {{
    database.createObjectStore("tables", {{ keyPath: "code" }}).createIndex("order", "order");
    database.createObjectStore("games", {{ keyPath: "id" }}).createIndex("order", "order");
    database.createObjectStore("pages");
    if (version >= 2) {{
      transaction.objectStore("games").createIndex("family", "family");
      database.createObjectStore("families", {{ keyPath: "id" }}).createIndex("link", "link", {{ unique: true }});
      database.createObjectStore("papers");
    }}
    for (const [name, all] of Object.entries(rows)) {{
      const store = transaction.objectStore(name);
      for (const row of all) store.keyPath ? store.put(row) : store.put(row[1], row[0]);
    }}
  }};
  opening.onsuccess = () => resolve(opening.result.close());
}})"""

_DUMP = f"""async () => {{
  {_NAME}
  const result = (request) => new Promise((resolve) => {{ request.onsuccess = () => resolve(request.result) }});
  const [database, rows] = [await result(indexedDB.open(name)), {{}}];
  for (const name of database.objectStoreNames) {{
    const store = database.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    rows[name] = store.keyPath ? values : keys.map((key, place) => [key, values[place]]);
  }}
  database.close();
  return JSON.stringify([database.version, rows]);
}}"""

_ASK = 'async (question) => (await import("./assets/store.js")).answerQuestion(question, "")'

_POST = """async (text) => {
  const { create, take, commit } = await import("./assets/store.js");
  const write = JSON.parse(text);
  return (await create(write, "token")) || commit((await take(write.code)).fence, write);
}"""


def sample(version):
    return json.loads((Path(__file__).parent / "stored" / f"version-{version}.json").read_text(encoding="utf-8"))


def fill(page, version, rows):
    page.evaluate(_FILL, [version, rows])


def dump(page):
    """The database's version, and the rows of each of its stores."""
    return tuple(json.loads(page.evaluate(_DUMP)))


class Answered:
    """Wraps an object whose coroutines ask the worker's script, so that they get their answers at once."""

    def __init__(self, page, asker):
        self._page, self._asker = page, asker

    def __getattr__(self, name):
        async def call(*given, **named):
            steps, answer = getattr(self._asker, name)(*given, **named), None
            try:
                while True:
                    answer = self._page.evaluate(_ASK, steps.send(answer))
            except StopIteration as end:
                return end.value

        return call


class IndexedShelf:
    """What tests/store/family_contract.py takes."""

    def __init__(self, page):
        self._page = page
        self.families = Answered(page, BrowserFamilies())
        self.finished_game = Answered(page, FamilyWorld(BrowserFamilies(), Conditions(), lambda: 0.0)).finished_game

    async def post(self, change):
        assert self._page.evaluate(_POST, write_of(change, TableState(game="clue")))
