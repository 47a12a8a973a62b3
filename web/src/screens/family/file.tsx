/** A family's file: saving it, and bringing one in. */
import download from "icon:download-simple-bold";
import upload from "icon:upload-simple-bold";
import { useRef, useState } from "preact/hooks";
import { familyKey, knownFamilies, knownFamily } from "../../browser/families";
import { forget, recall, remember } from "../../browser/storage";
import { newSecret } from "../../browser/tables";
import { reasonOf } from "../../connection/refusal";
import { type Transport, useTransport } from "../../connection/transport";
import { FAMILY_FILE_BYTES, KNOWN_FAMILIES } from "../../generated/constants";
import { Button } from "../../pieces/button";
import { save } from "../../pieces/download";
import { toast } from "../../pieces/notices";
import { percent } from "../../words/grammar";
import { sayRefusal } from "../../words/refusal";
import { newcomerKey, type Opened } from "./opening";
import { Problem, useAttempt } from "./parts";
import { words } from "./words";

const fileName = (family: string): string =>
  `dorehami-${family.replace(/[^\p{L}\p{N}]+/gu, "-")}-${new Date().toISOString().slice(0, 10)}.dorehami`.replace(
    /-+/g,
    "-",
  );

export function SaveFile({ home, keys, text }: Opened & { text: string }) {
  const say = words().file;
  const transport = useTransport();
  const { isBusy, refusal, attempt } = useAttempt();
  const [isSaved, setSaved] = useState(false);
  async function fetchFile(): Promise<null> {
    setSaved(false);
    const content = await transport.exportFamily(keys.family, keys.token);
    save(new File([content], fileName(home.name), { type: "application/octet-stream" }));
    return null;
  }
  const onClick = () =>
    attempt(
      () => fetchFile().catch(reasonOf),
      () => setSaved(true),
    );
  return (
    <>
      <Button icon={download} disabled={isBusy} testId="save-family" onClick={onClick}>
        {isBusy ? say.saving : text}
      </Button>
      {isSaved && <p role="status">{say.saved}</p>}
      <Problem refusal={refusal} own={{ too_large: say.outgrown }} />
    </>
  );
}

/** It is kept until an answer comes, so that a second try after a lost one finds the family that the first made. */
const IMPORT_KEY = `${familyKey("import")}token`;

async function bringIn(transport: Transport, file: File, sent: (share: number) => void): Promise<string> {
  const token = recall(IMPORT_KEY, "") || newSecret();
  remember(IMPORT_KEY, token);
  const known = knownFamilies().flatMap(({ id, tokens }) => tokens.map((one): [string, string] => [id, one]));
  const link = await transport.importFamily(file, token, known.slice(0, KNOWN_FAMILIES), sent);
  if (!knownFamily(link)) remember(newcomerKey(link), token);
  forget(IMPORT_KEY);
  return link;
}

export function BringFile({ tone, onBrought }: { tone?: "main"; onBrought(link: string): void }) {
  const say = words().file;
  const transport = useTransport();
  const picker = useRef<HTMLInputElement>(null);
  const [sent, setSent] = useState<number | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);

  async function send(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    const unfit = file.size === 0 ? "empty" : file.size > FAMILY_FILE_BYTES ? "too_large" : null;
    setRefusal(unfit);
    try {
      if (unfit) return;
      setSent(0);
      onBrought(await bringIn(transport, file, setSent));
      toast(say.brought);
    } catch (error) {
      setRefusal(reasonOf(error));
    } finally {
      setSent(null);
      // The same file, chosen again, must count as a change.
      input.value = "";
    }
  }

  const progress = sent !== null && (sent < 1 ? say.sending(percent(sent)) : say.reading);
  return (
    <>
      <Button
        tone={tone}
        icon={upload}
        disabled={sent !== null}
        testId="bring-family"
        onClick={() => picker.current?.click()}
      >
        {say.bring}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        data-testid="family-file"
        onChange={(event) => send(event.currentTarget)}
      />
      {progress && (
        <p class="family-progress" data-testid="bringing">
          {progress}
          {sent < 1 ? (
            <progress aria-label={progress} value={sent} />
          ) : (
            <progress key="endless" aria-label={progress} />
          )}
        </p>
      )}
      {refusal && (
        <p class="problem" role="alert" data-testid="problem">
          {sayRefusal(refusal, { empty: say.empty, unreachable: say.cutOff, not_keeper: say.keeperBrings })}
        </p>
      )}
    </>
  );
}
