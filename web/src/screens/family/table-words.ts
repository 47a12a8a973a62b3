/** The few words that every table's page has of families. A catalogue would cost each first game a request. */
import { language } from "../../words/language";

const en = {
  offer: "Remember us as a family",
  adopt: "Take them into the family",
  comeIn: "Come in as a member of the family",
};

const fa: typeof en = {
  offer: "جمعمان را به یاد بسپار",
  adopt: "عضو خانواده‌اش کن",
  comeIn: "عضو خانواده‌ام؛ راهم بده",
};

export const tableWords = () => ({ en, fa })[language.value];
