"""The message for each problem that a deck can have, in English and in Persian."""

from dorehami.games.errors import DeckProblem

LONGEST_QUOTE = 48
PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")

MESSAGES = {
    "too_large": (
        "The file is larger than {0} KB, the limit for a deck.",
        "این فایل زیادی بزرگ است. فایل کارت‌ها نباید از {0} کیلوبایت بیشتر باشد.",
    ),
    "other_format": (
        "A file of the kind “{0}” cannot be read. Save it as “Excel Workbook (.xlsx)”.",
        "فایل «{0}» را نمی‌توانیم بخوانیم. آن را با قالب «Excel Workbook» ذخیره کن.",
    ),
    "password": (
        "The workbook is locked with a password. Save a copy that has none.",
        "این فایل رمز دارد. یک نسخهٔ بدون رمز از آن ذخیره کن.",
    ),
    "damaged_workbook": (
        "The file is damaged, or is not a workbook. Open it, and save it again as “Excel Workbook (.xlsx)”.",
        "این فایل خراب است یا فایل اکسل نیست. بازش کن و دوباره با قالب «Excel Workbook» ذخیره کن.",
    ),
    "workbook_too_large": (
        "The workbook holds far more than a deck. Copy the deck's rows into a new workbook.",
        "توی این فایل خیلی بیشتر از یک دسته کارت هست. ردیف کارت‌ها را در یک فایل تازه کپی کن.",
    ),
    "not_text": (
        "“{0}” is a date, an error or a formula with no result. Type it again, with an apostrophe (') before it.",
        "اکسل «{0}» را تاریخ یا فرمول حساب کرده است. دوباره بنویس و اولش یک آپاستروف (') بگذار.",
    ),
    "encoding": (
        "The text is not UTF-8, UTF-16 or Windows-1256. Save the file as “Excel Workbook” or “CSV UTF-8”.",
        "حروف این فایل خوانده نمی‌شود. آن را با قالب «Excel Workbook» یا «CSV UTF-8» ذخیره کن.",
    ),
    "lost_letters": (
        "Some of “{0}” was lost in saving. Type it again, and save the file as “Excel Workbook” or “CSV UTF-8”.",
        "موقع ذخیره، چند حرف از «{0}» پریده است. دوباره بنویس و با قالب «Excel Workbook» ذخیره کن.",
    ),
    "lost_persian": (
        "Saving turned {0} Persian titles into question marks. Save the original again, as “Excel Workbook”.",
        "موقع ذخیره، {0} عنوان فارسی علامت سؤال شده است. فایل اصلی را دوباره با قالب «Excel Workbook» ذخیره کن.",
    ),
    "no_header": (
        "No row names the columns. Start from an exported deck, and keep its header: {0}.",
        "ردیف اسم ستون‌ها پیدا نشد. از فایل نمونه شروع کن و این ردیفش را نگه دار: {0}.",
    ),
    "quotes": (
        'A quotation mark (") opens in this row and is not closed at the end of its cell.',
        'در این ردیف یک گیومه (") باز شده و بسته نشده است.',
    ),
    "missing_column": ("The header lacks this column.", "این ستون در فایل نیست."),
    "repeated_column": ("The header names this column twice.", "اسم این ستون دو بار آمده است."),
    "unknown_column": (
        "There is no such column. Call it “notes” if it is your own, or else one of these: {0}.",
        "چنین ستونی نداریم. اگر مال خودت است اسمش را «یادداشت» بگذار، وگرنه یکی از این‌ها: {0}.",
    ),
    "stray_cell": (
        "“{0}” stands in a column with no name. If a title holds a comma, put the title in quotation marks.",
        "«{0}» در ستونی افتاده که اسم ندارد. اگر عنوانی ویرگول دارد، آن را توی گیومه بگذار.",
    ),
    "empty": ("This must be filled in.", "این‌جا نباید خالی بماند."),
    "unknown_word": ("“{0}” is none of these: {1}.", "«{0}» را نمی‌شناسیم. یکی از این‌ها را بنویس: {1}."),
    "bad_number": (
        "“{0}” is not a whole number from {1} to {2}.",
        "به جای «{0}» یک عدد صحیح از {1} تا {2} بنویس.",
    ),
    "too_long": ("This has {0} characters; the limit is {1}.", "این نوشته {0} حرف دارد؛ بیشتر از {1} حرف جا نمی‌شود."),
    "too_many_icons": ("There are {0} icons; the limit is {1}.", "{0} نشان گذاشته‌ای؛ بیشتر از {1} تا جا نمی‌شود."),
    "unknown_picture": (
        "There is no picture called “{0}”. Take a name from the guide to the deck, or leave the cell empty.",
        "تصویری به اسم «{0}» نداریم. یک اسم از راهنمای کارت‌ها بردار یا جایش را خالی بگذار.",
    ),
    "misspelt_picture": (
        "There is no picture called “{0}”. The nearest names are {1}.",
        "تصویری به اسم «{0}» نداریم. شاید یکی از این‌ها را می‌خواهی: {1}.",
    ),
    "bad_name": (
        "“{0}” must be made of small Latin letters, digits and dashes.",
        "در «{0}» فقط حرف کوچک انگلیسی، عدد و خط تیره می‌شود نوشت.",
    ),
    "control_character": (
        "The title holds a control character.",
        "در عنوان یک حرف نامرئی هست که نمی‌شود نشانش داد. عنوان را دوباره بنویس.",
    ),
    "repeated_id": (
        "An earlier card has the id “{0}”. Give this one another, or leave the cell empty.",
        "شناسهٔ «{0}» مال یک کارت دیگر است. شناسهٔ دیگری بنویس یا جایش را خالی بگذار.",
    ),
    "misplaced_icons": (
        "An event never joins a story, so it has no icons. To aim it at an icon, use the column “affects”.",
        "رویداد توی داستان نمی‌ماند، پس نشان هم ندارد. اگر فقط سراغ یک نشان می‌رود، آن را در ستون affects بنویس.",
    ),
    "misplaced_salary": ("Only a career has a salary.", "فقط شغل حقوق دارد."),
    "misplaced_cost": ("Only a house has a cost.", "فقط خانه هزینه دارد."),
    "misplaced_needs": (
        "Only a career can need a degree, and only a house can need a house.",
        "فقط شغل می‌تواند مدرک تحصیلی بخواهد، و فقط وسایل خانه می‌توانند خانه بخواهند.",
    ),
    "misplaced_effect": ("Only an event has an effect.", "فقط رویداد اثر دارد."),
    "misplaced_affects": (
        "Only the effects remove, steal, return, recover and find are aimed at an icon.",
        "این ستون فقط برای اثرهای remove و steal و return و recover و find است.",
    ),
    "misplaced_everyone": (
        "This is only for the effects remove, steal and return.",
        "این ستون فقط برای اثرهای remove و steal و return است.",
    ),
    "misplaced_points": (
        "Only a goal has points; a card scores by its type.",
        "فقط برای هدف زندگی امتیاز می‌نویسیم؛ امتیاز بقیهٔ کارت‌ها به نوعشان بستگی دارد.",
    ),
    "misplaced_icons_for_two": (
        "Only a goal has other icons at a table of two.",
        "این ستون فقط برای هدف‌های زندگی است.",
    ),
    "not_for_goals": ("A goal leaves this empty.", "برای هدف زندگی این‌جا را خالی بگذار."),
    "card_count": (
        "The deck has {0} choice cards; it needs from {1} to {2}.",
        "{0} کارت شده است؛ تعداد کارت‌ها، جدا از هدف‌ها، باید از {1} تا {2} باشد.",
    ),
    "too_many_rows": (
        "The file has {0} rows; a deck has at most {1} choice cards and {2} goals.",
        "این فایل {0} ردیف دارد؛ در یک دسته بیشتر از {1} کارت و {2} هدف جا نمی‌شود.",
    ),
    "goal_count": (
        "The deck has {0} goals; it needs an even number from {1} to {2}, two for each goal card.",
        "{0} هدف شده است؛ تعداد هدف‌ها باید زوج و از {1} تا {2} باشد، چون هر کارت هدف دو رو دارد.",
    ),
    "no_degree": (
        "This needs a degree, but the deck has none to start with: a career of salary 0 that needs nothing.",
        "این کارت مدرک تحصیلی می‌خواهد، ولی توی دسته مدرکی نیست. مدرک یعنی شغلی با حقوق ۰ که خودش چیزی نخواهد.",
    ),
    "no_house": (
        "This needs a house, but every house in the deck is an improvement.",
        "این کارت خانه می‌خواهد، ولی توی دسته فقط وسایل خانه هست و هیچ خانه‌ای نیست.",
    ),
    "affects_nothing": ("No card has the icon “{0}”.", "هیچ کارتی نشان «{0}» را ندارد."),
    "out_of_reach": (
        "The goal asks for {0} of the icon “{1}”, but the whole deck has {2}.",
        "این هدف {0} نشان «{1}» می‌خواهد، ولی در کل دسته فقط {2} تا هست.",
    ),
}


class Verbatim(str):
    """A detail of our own writing, which a message gives in full."""


def problem(kind: str, *details: object, row: int | None = None, column: str | None = None) -> DeckProblem:
    english, persian = MESSAGES[kind]
    return DeckProblem(
        english.format(*map(quoted, details)),
        persian.format(*map(_in_persian, details)),
        row,
        column and quoted(column),
    )


def quoted(detail: object) -> str:
    """A stranger's text, short and safe to print."""
    if isinstance(detail, Verbatim):
        return detail
    text = "".join(letter if letter.isprintable() or letter == "\u200c" else "\ufffd" for letter in str(detail))
    return text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}…"


def _in_persian(detail: object) -> str:
    return str(detail).translate(PERSIAN_DIGITS) if isinstance(detail, int) else quoted(detail)
