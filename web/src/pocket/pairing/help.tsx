/** "Can't connect?" for a table on a phone. */
import { useState } from "preact/hooks";
import { hrefOf } from "../../browser/route";
import { root } from "../../browser/site";
import { Button } from "../../pieces/button";
import { Sheet } from "../../pieces/sheet";
import { words as usualWords } from "../../words";
import { QrPicture } from "./qr";
import { words } from "./words";

export default function HelpTopics() {
  const say = words().help;
  return (
    <div class="prose">
      {say.topics.map(({ title, text }) => (
        <section key={title}>
          <h2>{title}</h2>
          <p>{text}</p>
        </section>
      ))}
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

export function HelpButton() {
  const [isOpen, setOpen] = useState(false);
  const { title } = usualWords().help;
  return (
    <>
      <Button tone="quiet" testId="help" onClick={() => setOpen(true)}>
        {title}
      </Button>
      {isOpen && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <HelpTopics />
        </Sheet>
      )}
    </>
  );
}
