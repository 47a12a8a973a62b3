"""The message for each problem that a deck can have, in English and in Persian."""

from dorehami.games.errors import DeckProblem

LONGEST_QUOTE = 48
PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")

MESSAGES = {
    "too_large": (
        "The file is larger than {0} KB, the limit for a deck.",
        "فایل از {0} کیلوبایت، سقف اندازهٔ یک دسته، بزرگ‌تر است.",
    ),
    "other_format": (
        "A file of the kind “{0}” cannot be read. Save it as “Excel Workbook (.xlsx)”.",
        "فایل «{0}» خوانده نمی‌شود. آن را با قالب «Excel Workbook» ذخیره کنید.",
    ),
    "password": (
        "The workbook is locked with a password. Save a copy that has none.",
        "این فایل رمز دارد. یک نسخهٔ بی‌رمز از آن ذخیره کنید.",
    ),
    "damaged_workbook": (
        "The file is damaged, or is not a workbook. Open it, and save it again as “Excel Workbook (.xlsx)”.",
        "این فایل خراب است یا فایل اکسل نیست. بازش کنید و دوباره با قالب «Excel Workbook» ذخیره کنید.",
    ),
    "workbook_too_large": (
        "The workbook holds far more than a deck. Copy the deck's rows into a new workbook.",
        "در این فایل خیلی بیشتر از یک دسته کارت هست. ردیف‌های کارت‌ها را در یک فایل تازه کپی کنید.",
    ),
    "not_text": (
        "“{0}” is a date, an error or a formula with no result. Type it again, with an apostrophe (') before it.",
        "«{0}» تاریخ، خطا یا فرمولی بی‌نتیجه است. دوباره بنویسید و اولش یک آپاستروف (') بگذارید.",
    ),
    "encoding": (
        "The text is not UTF-8, UTF-16 or Windows-1256. Save the file as “Excel Workbook” or “CSV UTF-8”.",
        "حروف این فایل خوانده نمی‌شود. آن را با قالب «Excel Workbook» یا «CSV UTF-8» ذخیره کنید.",
    ),
    "lost_letters": (
        "Some of “{0}” was lost in saving. Type it again, and save the file as “Excel Workbook” or “CSV UTF-8”.",
        "بخشی از «{0}» هنگام ذخیره از دست رفته است. دوباره بنویسید و با قالب «Excel Workbook» ذخیره کنید.",
    ),
    "lost_persian": (
        "Saving turned {0} Persian titles into question marks. Save the original again, as “Excel Workbook”.",
        "هنگام ذخیره، {0} عنوان فارسی علامت سؤال شده است. فایل اصلی را دوباره با قالب «Excel Workbook» ذخیره کنید.",
    ),
    "no_header": (
        "No row names the columns. Start from an exported deck, and keep its header: {0}.",
        "ردیف نام ستون‌ها پیدا نشد. از فایل نمونه شروع کنید و این ردیف را نگه دارید: {0}.",
    ),
    "quotes": (
        'A quotation mark (") opens in this row and is not closed at the end of its cell.',
        'در این ردیف یک نشانهٔ نقل‌قول (") باز شده و در پایان خانه بسته نشده است.',
    ),
    "missing_column": ("The header lacks this column.", "این ستون در ردیف نام ستون‌ها نیست."),
    "repeated_column": ("The header names this column twice.", "نام این ستون دو بار آمده است."),
    "unknown_column": (
        "There is no such column. Call it “notes” if it is your own, or else one of these: {0}.",
        "چنین ستونی نداریم. اگر یادداشت خودتان است نامش را notes بگذارید، وگرنه یکی از این‌ها: {0}.",
    ),
    "stray_cell": (
        "“{0}” stands in a column with no name. If a title holds a comma, put the title in quotation marks.",
        "«{0}» در ستونی بی‌نام است. اگر عنوانی ویرگول دارد، آن را میان دو نشانهٔ نقل‌قول بگذارید.",
    ),
    "empty": ("This must be filled in.", "این خانه نباید خالی بماند."),
    "unknown_word": ("“{0}” is none of these: {1}.", "«{0}» هیچ‌کدام از این‌ها نیست: {1}."),
    "bad_number": (
        "“{0}” is not a whole number from {1} to {2}.",
        "«{0}» عددی درست از {1} تا {2} نیست.",
    ),
    "too_long": ("This has {0} characters; the limit is {1}.", "این خانه {0} نویسه دارد؛ سقف آن {1} نویسه است."),
    "too_many_icons": ("There are {0} icons; the limit is {1}.", "{0} نشان آمده است؛ سقف آن {1} نشان است."),
    "unknown_picture": (
        "There is no picture called “{0}”. Take a name from the guide to the deck, or leave the cell empty.",
        "تصویری به نام «{0}» نداریم. نامی از راهنمای کارت‌ها بردارید یا خانه را خالی بگذارید.",
    ),
    "misspelt_picture": (
        "There is no picture called “{0}”. The nearest names are {1}.",
        "تصویری به نام «{0}» نداریم. نزدیک‌ترین نام‌ها: {1}.",
    ),
    "bad_name": (
        "“{0}” must be made of small Latin letters, digits and dashes.",
        "«{0}» باید فقط از حروف کوچک لاتین، رقم و خط تیره ساخته شود.",
    ),
    "control_character": ("The title holds a control character.", "عنوان یک نویسهٔ کنترلی دارد."),
    "repeated_id": (
        "An earlier card has the id “{0}”. Give this one another, or leave the cell empty.",
        "کارت دیگری شناسهٔ «{0}» را دارد. شناسهٔ دیگری بنویسید یا خانه را خالی بگذارید.",
    ),
    "misplaced_icons": (
        "An event never joins a story, so it has no icons. To aim it at an icon, use the column “affects”.",
        "رویداد به داستان نمی‌رود و نشان ندارد. برای نشانه گرفتن یک نشان، ستون affects را پر کنید.",
    ),
    "misplaced_salary": ("Only a career has a salary.", "فقط شغل حقوق دارد."),
    "misplaced_cost": ("Only a house has a cost.", "فقط خانه هزینه دارد."),
    "misplaced_needs": (
        "Only a career can need a degree, and only a house can need a house.",
        "فقط شغل می‌تواند مدرک تحصیلی بخواهد، و فقط بازسازی خانه می‌تواند خانه بخواهد.",
    ),
    "misplaced_effect": ("Only an event has an effect.", "فقط رویداد اثر دارد."),
    "misplaced_affects": (
        "Only the effects remove, steal, return and recover are aimed at an icon.",
        "این ستون فقط برای اثرهای remove و steal و return و recover است.",
    ),
    "misplaced_everyone": (
        "This is only for the effects remove, steal and return.",
        "این ستون فقط برای اثرهای remove و steal و return است.",
    ),
    "misplaced_points": (
        "Only a goal has points; a card scores by its type.",
        "فقط هدف زندگی امتیاز دارد؛ امتیاز کارت از نوع آن می‌آید.",
    ),
    "misplaced_icons_for_two": (
        "Only a goal has other icons at a table of two.",
        "فقط هدف زندگی در بازی دونفره نشان‌های دیگری دارد.",
    ),
    "not_for_goals": ("A goal leaves this empty.", "این خانه برای هدف زندگی خالی می‌ماند."),
    "card_count": (
        "The deck has {0} choice cards; it needs from {1} to {2}.",
        "دسته {0} کارت انتخاب دارد؛ باید از {1} تا {2} کارت داشته باشد.",
    ),
    "too_many_rows": (
        "The file has {0} rows; a deck has at most {1} choice cards and {2} goals.",
        "فایل {0} ردیف دارد؛ یک دسته بیش از {1} کارت انتخاب و {2} هدف زندگی ندارد.",
    ),
    "goal_count": (
        "The deck has {0} goals; it needs an even number from {1} to {2}, two for each goal card.",
        "دسته {0} هدف زندگی دارد؛ شمار هدف‌ها باید زوج و از {1} تا {2} باشد، چون هر کارت هدف دو رو دارد.",
    ),
    "no_degree": (
        "This needs a degree, but the deck has none to start with: a career of salary 0 that needs nothing.",
        "این کارت مدرک تحصیلی می‌خواهد، اما دسته مدرکی ندارد: شغلی با حقوق ۰ که خودش چیزی نخواهد.",
    ),
    "no_house": (
        "This needs a house, but every house in the deck is an improvement.",
        "این کارت خانه می‌خواهد، اما همهٔ خانه‌های دسته بازسازی‌اند.",
    ),
    "affects_nothing": ("No card has the icon “{0}”.", "هیچ کارتی نشان «{0}» را ندارد."),
    "out_of_reach": (
        "The goal asks for {0} of the icon “{1}”, but the whole deck has {2}.",
        "این هدف {0} نشان «{1}» می‌خواهد، اما همهٔ دسته {2} تا دارد.",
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
