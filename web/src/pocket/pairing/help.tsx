/** "Can't connect?" for a table on a phone. */
import { hrefOf } from "../../browser/route";
import { root } from "../../browser/site";
import { sectionsOf } from "../../screens/help";
import { QrPicture } from "./qr";
import { words } from "./words";

export default function HelpTopics() {
  const say = words().help;
  return (
    <div class="prose">
      {sectionsOf(say.topics)}
      <section>
        <h2>{say.firstTime.title}</h2>
        <p>{say.firstTime.text}</p>
        <QrPicture text={root.href + hrefOf("/join")} testId="site-qr" />
        <p class="pairing-site" dir="ltr">
          {root.href}
        </p>
      </section>
    </div>
  );
}
