"""The words of a deck file, in English and in Persian."""

import re
import unicodedata
from collections.abc import Mapping

ARABIC_LETTERS = str.maketrans("يىكۀة", "ییکهه")


def fold(word: str) -> str:
    """A word without its case, spaces, dashes and vowel marks, and with Persian letters for Arabic ones."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", word).casefold().translate(ARABIC_LETTERS))


def _words(**spellings: str) -> Mapping[str, str]:
    """Each word by every way to write it: itself, and the others given, which commas part."""
    return {fold(spelling): word for word, others in spellings.items() for spelling in (word, *others.split(","))}


COLUMN_WORDS = _words(
    type="نوع",
    id="شناسه",
    title_fa="عنوان فارسی,Persian title",
    title_en="عنوان انگلیسی,English title",
    picture="تصویر",
    icons="نشان‌ها,نشان,icon",
    salary="حقوق",
    cost="هزینه",
    needs="نیاز",
    effect="اثر",
    affects="روی",
    everyone="همه",
    points="امتیاز",
    icons_for_two="نشان‌های دونفره",
    notes="یادداشت,note",
)
COLUMNS = tuple(column for column in dict.fromkeys(COLUMN_WORDS.values()) if column != "notes")

TYPE_WORDS = _words(
    family="خانواده", career="شغل", house="خانه", adventure="ماجراجویی", event="رویداد", goal="هدف,هدف زندگی"
)
ICON_WORDS = _words(
    heart="مهر,قلب", pet="حیوان", work="کار", study="دانش", home="خانه", garden="باغ", travel="سفر", art="هنر"
)
NEED_WORDS = _words(degree="مدرک,مدرک تحصیلی", house="خانه")
EFFECT_WORDS = _words(
    discard="سوزاندن",
    remove="حذف",
    steal="ربودن",
    **{"return": "برگشت"},
    recover="بازیابی",
    find="یافتن",
    draw="کشیدن",
    insurance="بیمه",
)
YES_NO_WORDS = _words(yes="بله,آری,true,y,1,۱", no="نه,خیر,false,n,0,۰")
