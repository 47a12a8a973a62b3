import { reasonOf } from "../connection/refusal";
import type { Download } from "../connection/transport";
import { sayRefusal } from "../words/refusal";
import { Button, ButtonFace, type ButtonLook, buttonClass } from "./button";
import { toast } from "./notices";

const SAVING_MS = 60_000;

export function save(file: File): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), SAVING_MS);
}

export function DownloadButton({ of, testId, ...look }: ButtonLook & { of: Download; testId: string }) {
  if (typeof of !== "string") {
    const make = () => of().then(save, (error) => toast(sayRefusal(reasonOf(error))));
    return <Button {...look} testId={testId} onClick={make} />;
  }
  return (
    <a class={buttonClass(look)} href={of} download data-testid={testId}>
      <ButtonFace {...look} />
    </a>
  );
}
