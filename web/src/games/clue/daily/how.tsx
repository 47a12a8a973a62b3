import question from "icon:question-fill";
import { useState } from "preact/hooks";
import { Button, IconButton } from "../../../pieces/button";
import { Sheet } from "../../../pieces/sheet";
import { words } from "./words";

export function HowButton({ small }: { small?: boolean }) {
  const { title, lines } = words().how;
  const [isOpen, setOpen] = useState(false);
  const button = { icon: question, testId: "how", onClick: () => setOpen(true) };
  return (
    <>
      {small ? <IconButton {...button} label={title} /> : <Button {...button}>{title}</Button>}
      {isOpen && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <div class="prose">
            {lines.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}
