/** A worker cannot read which language was chosen, so the notice is in both. */
export const en = {
  silent: "The server has not answered yet",
  down: "The server cannot be reached",
  goesOn: "This page goes on by itself when it answers. Your seat there is kept.",
  tryAgain: "Try again",
  playHere: "Play on this phone",
};

export const fa = {
  silent: "سرور هنوز جواب نداده",
  down: "به سرور وصل نمی‌شویم",
  goesOn: "جواب که بدهد، این صفحه خودش باز می‌شود. جایت سر میز محفوظ است.",
  tryAgain: "دوباره امتحان کن",
  playHere: "روی همین گوشی بازی کن",
} satisfies typeof en;
