/** The few words that every table's page has of families. A catalogue would cost each first game a request. */
import { language } from "../../words/language";

const en = {
  offer: "Remember us as a family",
  adopt: "Take them into the family",
  comeIn: "Come in as a member of the family",
  endingLoses: "If you end this game now, the family counts it as your loss, unless someone else has left it.",
};

const fa: typeof en = {
  offer: "جمعمان را به یاد بسپار",
  adopt: "به خانواده اضافه‌اش کن",
  comeIn: "عضو خانواده‌ام؛ راهم بده",
  endingLoses: "اگر این دست را ول کنی، در صفحهٔ خانواده برایت باخت حساب می‌شود؛ مگر اینکه کس دیگری وسطش رفته باشد.",
};

export const tableWords = () => ({ en, fa })[language.value];
