"""Redraws the charts and tables of docs/bots.md from benchmarks/results/.

python benchmarks/bots_page.py
"""

import json
import re
from html import escape
from math import ceil
from pathlib import Path

from shares import RESULTS, Chart, Share, load

from dorehami import GAMES
from dorehami.arena.standings import wilson

DOCS = Path(__file__).parent.parent / "docs"
SECTION = re.compile(r"(<!-- (\w+): drawn by benchmarks/bots_page\.py -->\n).*?(<!-- end -->)", re.DOTALL)

CHART_TITLES = {
    "ladder": "wins against the level below",
    "ismcts": "wins against ISMCTS",
    "edge": "wins by order of play",
    "balance": "balance",
}

WIDTH, LEFT, RIGHT, ROW = 720, 250, 650, 22
STYLE = """
text { font: 13px system-ui, sans-serif; fill: #1f2430 }
.title { font-weight: 600 } .grid { stroke: #e0dcd2 } .bar { fill: #4fb0ae }
.interval { stroke: #1f2430; stroke-width: 1.5 } .mark { stroke: #b3372f; stroke-width: 2.5 }
"""


def picture(charts: list[Chart], title: str) -> str:
    """A bar for each share, with its 95% interval as a line and the fair share of wins as a red mark."""
    tenths = ceil(10 * max(max(wilson(s.share, s.games)[1], s.mark or 0) for c in charts for s in c.shares))
    height = ROW * sum(len(chart.shares) + 1 for chart in charts) + 40

    def x(share: float) -> str:
        return f"{LEFT + (RIGHT - LEFT) * 10 * share / tenths:.1f}"

    parts = [f'<rect width="{WIDTH}" height="{height}" rx="8" fill="#fffdf8"/>']
    for tenth in range(tenths + 1):
        parts.append(f'<path class="grid" d="M{x(tenth / 10)} {ROW + 6}V{height - 26}"/>')
        parts.append(f'<text x="{x(tenth / 10)}" y="{height - 10}" text-anchor="middle">{10 * tenth}%</text>')
    y = 0
    for chart in charts:
        y += ROW
        parts.append(f'<text class="title" x="12" y="{y + 3}">{escape(chart.title)}</text>')
        for bar in chart.shares:
            y += ROW
            low, high = wilson(bar.share, bar.games)
            parts.append(f'<text x="{LEFT - 10}" y="{y + 4}" text-anchor="end">{escape(bar.label)}</text>')
            parts.append(f'<path class="bar" d="M{LEFT} {y - 7}H{x(bar.share)}v14H{LEFT}z"/>')
            parts.append(f'<path class="interval" d="M{x(low)} {y}H{x(high)}"/>')
            if bar.mark is not None:
                parts.append(f'<path class="mark" d="M{x(bar.mark)} {y - 10}v20"/>')
            parts.append(f'<text x="{WIDTH - 12}" y="{y + 4}" text-anchor="end">{bar.share:.1%}</text>')
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" role="img">'
    return "\n".join([opening, f"<title>{escape(title)}</title>", f"<style>{STYLE}</style>", *parts, "</svg>\n"])


def row(chart: Chart, bar: Share) -> str:
    low, high = wilson(bar.share, bar.games)
    return f"| {chart.title} | {bar.label} | {bar.share:.1%} | {low:.1%} to {high:.1%} | {bar.games:,} | {bar.note} |"


def charted(topic: str, game: str) -> list[str]:
    charts = load(topic, game)
    if not charts:
        return []
    if topic in ("ladder", "edge"):
        charts.sort(key=lambda chart: chart.title)
    title, file = f"{game.capitalize()}: {CHART_TITLES[topic]}", f"bots/charts/{topic}-{game}.svg"
    (DOCS / file).parent.mkdir(parents=True, exist_ok=True)
    (DOCS / file).write_text(picture(charts, title), encoding="utf-8")
    return [
        f"### {game.capitalize()}\n",
        f"![{title}. The figures follow.]({file})\n",
        "<details><summary>Figures and commands</summary>\n",
        "| Setting | Case | Share | 95% interval | Sample size | Note |\n|---|---|--:|--:|--:|---|",
        *(row(chart, bar) for chart in charts for bar in chart.shares),
        "\n```sh",
        *dict.fromkeys(chart.command for chart in charts),
        "```\n\n</details>\n",
    ]


def thinking() -> list[str]:
    lines = ["| Game | Decisions | Mean | 99th percentile | Longest | Command |\n|---|--:|--:|--:|--:|---|"]
    for game in GAMES:
        if (file := RESULTS / f"thinking-{game}.json").exists():
            times = json.loads(file.read_bytes())
            figures = " | ".join(f"{times[key]:.2f} ms" for key in ("mean_ms", "p99_ms", "longest_ms"))
            lines.append(f"| {game.capitalize()} | {times['decisions']:,} | {figures} | `{times['command']}` |")
    return [*lines, ""]


def redraw(section: re.Match[str]) -> str:
    opening, topic, end = section.groups()
    lines = thinking() if topic == "thinking" else [line for game in GAMES for line in charted(topic, game)]
    return "\n".join([opening, *lines, end])


if __name__ == "__main__":
    page = DOCS / "bots.md"
    page.write_text(SECTION.sub(redraw, page.read_text(encoding="utf-8")), encoding="utf-8")
