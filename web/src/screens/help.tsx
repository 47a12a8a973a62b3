import { useState } from "preact/hooks";
import { edition } from "../edition";
import { Button } from "../pieces/button";
import { Sheet } from "../pieces/sheet";
import { words } from "../words";

export const sectionsOf = (topics: readonly { title: string; text: string }[]) =>
  topics.map(({ title, text }) => (
    <section key={title}>
      <h2>{title}</h2>
      <p>{text}</p>
    </section>
  ));

export function HelpTopics() {
  return edition.HelpTopics ? <edition.HelpTopics /> : <div class="prose">{sectionsOf(words().help.topics)}</div>;
}

export function HelpButton() {
  const [isOpen, setOpen] = useState(false);
  const { title } = words().help;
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
