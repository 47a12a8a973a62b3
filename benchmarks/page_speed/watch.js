// Runs in the page before the client does. It writes into the trace what each stretch of work is for.
const PATIENCE_MS = 30_000;
const label = (text) => console.timeStamp(`label:${text}`);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const drawn = () => new Promise(requestAnimationFrame).then(() => pause(0));

let framesHeard = 0;
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => {
      const [, text] = /^\[\{"type":"label","text":"(.*?)"/.exec(data) ?? [];
      if (text === undefined) return;
      framesHeard++;
      label(text);
    });
  }
};

// A tap is answered if what the eye can see has changed by its first frame. The shield and the spoken log do not count.
let hasChanged = false;
const isSeen = (node) => !(node instanceof Element ? node : node.parentElement)?.closest(".shield, .unseen");
const changes = new MutationObserver((records) => {
  const nodesOf = (record) => (record.type === "childList" ? [...record.addedNodes, ...record.removedNodes] : []);
  hasChanged ||= records.some((record) => isSeen(record.target) && nodesOf(record).every(isSeen));
  if (hasChanged) changes.disconnect();
});
let answered;

window.bench = {
  label,
  async until(selector, frames) {
    const deadline = performance.now() + PATIENCE_MS;
    while (framesHeard < frames || !document.querySelector(selector) || document.querySelector(".backstage")) {
      if (performance.now() > deadline) throw new Error(`Waited in vain for ${selector}`);
      await pause(30);
    }
    await drawn();
    await drawn();
  },
  /** Gives the middle of a control, and watches for the answer to the next tap. */
  aim(selector, text) {
    const control = document.querySelector(selector);
    control.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { left, top, width, height } = control.getBoundingClientRect();
    function land() {
      label(text);
      hasChanged = false;
      changes.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ["class"] });
    }
    addEventListener("pointerdown", land, { capture: true, once: true });
    answered = new Promise((resolve) => {
      addEventListener("click", () => requestAnimationFrame(() => resolve(hasChanged)), { capture: true, once: true });
    });
    return { x: left + width / 2, y: top + height / 2 };
  },
  answered: () => Promise.race([answered, pause(PATIENCE_MS)]),
};
