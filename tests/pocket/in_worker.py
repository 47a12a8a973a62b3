"""A host of tests/family/driver.py that is the pocket site's own worker, over its real store.

It speaks through the worker's pipe, under numbers that the page does not use. Its calls block.
"""

import json
from base64 import b64decode, b64encode
from itertools import count

from tests.servers import PATIENCE

_PIPE = """
window.heard = [];
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    window.worker ??= this;
    this.addEventListener("message", ({ data }) => {
      if (data.started) window.isStarted = true;
      else if (typeof data === "string" && JSON.parse(data)[1] >= 1e6) heard.push(data);
      window.wake?.();
    });
  }
};
"""

_HEAR = """async (seconds) => {
  const patience = Date.now() + seconds * 1000;
  while (!heard.length && Date.now() < patience) await new Promise((resolve) => setTimeout(window.wake = resolve, 500));
  return heard.splice(0);
}"""


class WorkerLink:
    def __init__(self, host, code, token):
        self.host, self.number = host, host.new_number()
        self.room = self.you = None
        self.answers, self._ids = {}, count()
        host.links[self.number] = self
        host.say("open", self.number, code, f"guest {self.number}")
        self._send(type="hello", version=1, token=token)
        host.wait_for(lambda: self.room and self.you)

    id = property(lambda self: self.you["member"])

    def _send(self, **request):
        self.host.say("send", self.number, json.dumps(request))

    def hear(self, frame):
        for message in frame:
            if message["type"] in ("room", "you"):
                setattr(self, message["type"], message)
            elif message["type"] in ("done", "refused"):
                self.answers[message["id"]] = message.get("reason", "done")
            elif message["type"] == "probe":
                self._send(**message | {"type": "echo"})

    async def send(self, type, **fields):
        request_id = f"r{next(self._ids)}"
        self._send(type=type, id=request_id, **fields)
        self.host.wait_for(lambda: request_id in self.answers)
        return self.answers[request_id]

    async def until(self, condition):
        self.host.wait_for(condition)

    async def close(self):
        del self.host.links[self.number]
        self.host.say("close", self.number)


class WorkerHost:
    def __init__(self, page, patience=PATIENCE):
        """`page` is on the front page, and has the runtime."""
        self.page, self.links, self._answers = page, {}, {}
        self._patience = patience
        self.new_number = count(1_000_000).__next__
        page.context.add_init_script(_PIPE)
        self.reload()

    def reload(self):
        self.page.reload()
        self.page.wait_for_function("window.isStarted")

    def say(self, *message):
        self.page.evaluate("(text) => worker.postMessage(text)", json.dumps(message))

    def wait_for(self, condition):
        while not condition():
            heard = self.page.evaluate(_HEAR, self._patience)
            assert heard, "The worker has gone silent."
            for kind, number, *rest in map(json.loads, heard):
                if kind == "frame" and number in self.links:
                    self.links[number].hear(json.loads(rest[0]))
                elif kind in ("answer", "refused"):
                    self._answers[number] = rest[0] if kind == "answer" else json.loads(rest[1]) | {"reason": rest[0]}

    def call(self, name, subject, content, guest=""):
        """The answer's text, or the refusal as a dict."""
        number = self.new_number()
        self.say("call", number, name, subject, content, guest)
        self.wait_for(lambda: number in self._answers)
        return self._answers.pop(number)

    async def ask(self, request, *, as_guest_at=""):
        answer = self.call("family", as_guest_at, json.dumps(request), as_guest_at and "a guest")
        return json.loads(answer) if isinstance(answer, str) else answer

    async def new_table(self, token, game, **fields):
        return self.call("create", token, json.dumps({"token": token, "game": game, **fields}))

    async def connect(self, code, token):
        return WorkerLink(self, code, token)

    async def export_file(self, family, token):
        answer = self.call("export_family", "", json.dumps({"family": family, "token": token}))
        return b64decode(answer) if isinstance(answer, str) else answer["reason"]

    async def import_file(self, content, token, known=()):
        answer = self.call("import_family", json.dumps({"token": token, "known": known}), b64encode(content).decode())
        return answer if isinstance(answer, str) else answer["reason"]

    async def close_links(self):
        for link in list(self.links.values()):
            await link.close()
