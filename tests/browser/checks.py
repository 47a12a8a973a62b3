"""What every screen must pass: axe, nothing spilling out, with text at 200% too, and no text that is too small."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
SIZES = [(320, 568), (360, 640), (640, 360), (1920, 1080)]

SETTLE = """async () => {
  while (document.querySelector(".backstage")) await new Promise(requestAnimationFrame);
  await document.fonts.ready;
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
}"""

_RUN_AXE = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`));
}"""

# A row that is meant to scroll sideways says so with `data-scrolls`.
SPILLS = """() => {
  const spills = [];
  const name = (element) => `${element.tagName}.${element.getAttribute("class")} ${element.textContent.slice(0, 30)}`;
  if (document.documentElement.scrollWidth > innerWidth) spills.push("the page scrolls sideways");
  for (const element of document.querySelectorAll("body *")) {
    if (element.parentElement.closest("svg, [data-scrolls], .flights") || element.closest(".unseen")) continue;
    const box = element.getBoundingClientRect();
    if (!box.width || getComputedStyle(element.parentElement).textOverflow === "ellipsis") continue;
    if (box.left < -1 || box.right > innerWidth + 1) spills.push(`off the screen: ${name(element)}`);
    const scrolls = getComputedStyle(element).overflowX === "auto" && !element.matches("[data-scrolls]");
    if (scrolls && element.scrollWidth > element.clientWidth + 1) spills.push(`scrolls sideways: ${name(element)}`);
  }
  return spills.slice(0, 8);
}"""

# An iPhone zooms in on a field whose text is under 16 px.
_SMALL_FIELDS = """() => [...document.querySelectorAll("input, select, textarea, [contenteditable]")]
  .filter((field) => !["checkbox", "radio", "range", "file"].includes(field.type))
  .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16)
  .map((field) => field.outerHTML)"""

# Text is measured as it is drawn, so a transform that shrinks it counts.
_SMALL_TEXT = """() => {
  const small = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    if (!data.trim() || element.closest(".unseen, .flights, option")) continue;
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    let size = parseFloat(getComputedStyle(element).fontSize);
    if (!size) continue;
    if (element instanceof SVGGraphicsElement) size *= Math.hypot(element.getScreenCTM().a, element.getScreenCTM().b);
    else {
      for (let outer = element; outer; outer = outer.parentElement) {
        const { c, d } = new DOMMatrix(getComputedStyle(outer).transform);
        size *= Math.hypot(c, d);
      }
    }
    if (size < 11.95) small.push(`${size.toFixed(1)} px: ${element.tagName}.${element.getAttribute("class")} ${data}`);
  }
  return small.slice(0, 12);
}"""


def settle(page):
    """Waits for what is being built, for fonts and for layout, and takes every movement to its end."""
    page.evaluate(SETTLE)


def assert_accessible(page):
    """In both themes. The script goes in through the debugger, since the page's content policy allows no other way."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme)
        settle(page)
        violations = page.evaluate(_RUN_AXE)
        assert not violations, f"In the {theme} theme: " + "\n".join(violations)


def assert_readable(page):
    """No text that can be seen is under 12 px."""
    settle(page)
    small = page.evaluate(_SMALL_TEXT)
    assert not small, f"At {page.viewport_size}, text is too small: " + "\n".join(small)


def assert_fits(page):
    """At every size, and on a phone with text at 200%."""
    original = page.viewport_size
    for (width, height), text in [*((size, "") for size in SIZES), (SIZES[1], "200%")]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("(size) => { document.documentElement.style.fontSize = size }", text)
        settle(page)
        spills = page.evaluate(SPILLS)
        assert not spills, f"At {width}x{height} {text}: " + "\n".join(spills)
        assert_readable(page)
        small = page.evaluate(_SMALL_FIELDS)
        assert not small, f"At {width}x{height}, an iPhone would zoom in on: {small}"
    page.evaluate("document.documentElement.style.fontSize = ''")
    page.set_viewport_size(original)


def assert_sound(page):
    assert_accessible(page)
    assert_fits(page)
