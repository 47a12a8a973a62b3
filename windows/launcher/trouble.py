"""What the host reads when Dorehami does not start. It is a page, since the console cannot show Persian.

This needs only the standard library, so it works when little else does.
"""

import html
import tempfile
import webbrowser
from pathlib import Path
from typing import NamedTuple


class Words(NamedTuple):
    title: str
    steps: tuple[str, ...]


class Trouble(NamedTuple):
    fa: Words
    en: Words


NOT_UNPACKED = Trouble(
    Words(
        "اول فایل زیپ را از حالت فشرده درآور",
        (
            "دورهمی از داخل فایل زیپ اجرا نمی‌شود. روی فایل زیپ راست‌کلیک کن.",
            "گزینهٔ <b>Extract All</b> و بعد دکمهٔ <b>Extract</b> را بزن و صبر کن تا تمام شود.",
            "در پوشهٔ تازه، روی <b>Dorehami</b> دوبار کلیک کن. این فایل باید کنار پوشهٔ <b>program</b> بماند.",
        ),
    ),
    Words(
        "Unpack the zip first",
        (
            "Dorehami cannot run from inside the zip. Right-click the zip file.",
            "Choose <b>Extract All</b>, then <b>Extract</b>, and wait until it is done.",
            "In the new folder, double-click <b>Dorehami</b>. That file must stay beside the folder <b>program</b>.",
        ),
    ),
)

CANNOT_RUN = Trouble(
    Words(
        "دورهمی روی این کامپیوتر اجرا نشد",
        (
            "شاید فایلی کم باشد. این پوشه را پاک کن و فایل زیپ را دوباره از حالت فشرده درآور. بازی‌ها پاک نمی‌شوند.",
            "اگر آنتی‌ویروس جلوی <b>python.exe</b> را گرفته، به آن اجازه بده.",
            "دورهمی ویندوز ۱۰ یا ۱۱ از نوع ۶۴ بیتی می‌خواهد و روی ویندوز ۷ و ۸ کار نمی‌کند.",
        ),
    ),
    Words(
        "Dorehami could not run on this computer",
        (
            "Some files may be missing. Delete this folder, and unpack the zip again. No game is lost.",
            "If an antivirus has blocked <b>python.exe</b>, allow it.",
            "Dorehami needs 64-bit Windows 10 or 11, and does not work on Windows 7 or 8.",
        ),
    ),
)

CANNOT_START = Trouble(
    Words(
        "دورهمی روشن نشد",
        (
            "اگر دورهمی در پنجرهٔ دیگری باز است، آن را ببند و دوباره روی <b>Dorehami</b> دوبار کلیک کن.",
            "اگر نشد، ببین درایو <b>C</b> جای خالی دارد، و کامپیوتر را خاموش و روشن کن.",
            "اگر باز هم نشد، نوشتهٔ انگلیسی پایین صفحه علت را می‌گوید. آن را به کسی که با کامپیوتر آشناست نشان بده.",
        ),
    ),
    Words(
        "Dorehami did not start",
        (
            "If Dorehami is open in another window, close that, and double-click <b>Dorehami</b> again.",
            "If that does not help, see that drive <b>C</b> has free space, and restart the computer.",
            "If it still fails, the line below gives the cause. Show it to someone who knows computers.",
        ),
    ),
)

# The colours are those of web/src/look/tokens.css.
_HEAD = """<!doctype html>
<html lang="fa" dir="rtl">
<meta charset="utf-8">
<title>دورهمی</title>
<style>
body { margin: 0; border-top: 44px solid #4d1019; background: #f7ecd6; color: #2b1d17 }
body { font: 20px/1.8 Vazirmatn, Segoe UI, Tahoma, sans-serif }
section { max-width: 720px; margin: 20px auto; padding: 4px 24px; border-radius: 14px; background: #fffaee }
section[lang=fa] ol { list-style: persian }
section[lang=en] { font-size: 15px }
h1 { color: #0b6b68; font-size: 1.4em }
pre { color: #a81f2b; white-space: pre-wrap }
</style>"""


def page(what: Trouble, cause: str = "") -> str:
    lines = [_HEAD, '<section lang="fa">', *_lines(what.fa), "</section>"]
    lines += ['<section lang="en" dir="ltr">', *_lines(what.en), f"<pre>{html.escape(cause)}</pre>", "</section>"]
    return "\n".join(lines)


def _lines(words: Words) -> list[str]:
    return [f"<h1>{words.title}</h1>", "<ol>", *(f"<li>{step}</li>" for step in words.steps), "</ol>"]


def show(what: Trouble, cause: str) -> None:
    file = Path(tempfile.gettempdir(), "dorehami-trouble.html")
    file.write_text(page(what, cause), encoding="utf-8", errors="replace")
    webbrowser.open(str(file))
