from textwrap import dedent, indent


def own_bot(folder, choose, more="", file="mybot.py"):
    """Write a bot whose `choose` has this body, from line 3 on, and return its name."""
    body = indent(dedent(choose), " " * 8)
    (folder / file).write_text(f"class MyBot:\n    def choose(self, view, legal_moves):\n{body}\n{more}")
    return f"{folder / file}:MyBot"
