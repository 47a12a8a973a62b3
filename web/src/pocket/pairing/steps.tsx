/** The steps that host and guest both take, each in their own order. */
import cameraIcon from "icon:camera-fill";
import check from "icon:check-bold";
import copy from "icon:copy-fill";
import share from "icon:share-network-fill";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { copyFrom } from "../../browser/copying";
import { preferences } from "../../browser/preferences";
import { Button } from "../../pieces/button";
import { classes } from "../../pieces/classes";
import { toast } from "../../pieces/notices";
import { Icon } from "../../pieces/picture";
import { sound } from "../../pieces/sounds";
import { number } from "../../words/grammar";
import { borrowCamera, mayUseCamera } from "./camera";
import type { Obstacle } from "./handshake";
import { QrPicture } from "./qr";
import { Scanner } from "./scanner";
import { TwoPhones } from "./two-phones";
import { words } from "./words";
import "../../pieces/fields.css";
import "./pairing.css";

const STEPS = [1, 2, 3];

interface StepProps {
  /** From 1 to 3. */
  at: number;
  title: string;
  /** What this phone does while the two are held together. */
  doing?: "showing" | "scanning";
  testId: string;
  children?: ComponentChildren;
}

export function Step({ at, title, doing, testId, children }: StepProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that led here has gone, and a screen reader should say what comes next.
  useEffect(() => heading.current?.focus(), [title]);
  return (
    <div class="stack pairing" data-testid={testId}>
      <div class="pairing-marks" role="img" aria-label={words().stepOf(at, STEPS.length)}>
        {STEPS.map((step) => (
          <span key={step} class={classes(step <= at && "reached")}>
            {step < at ? <Icon of={check} /> : number(step)}
          </span>
        ))}
      </div>
      <div class="pairing-task">
        {doing && <TwoPhones doing={doing} />}
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
      </div>
      {children}
    </div>
  );
}

/** Says why the camera is wanted before the browser asks. It is passed over if the answer is known. */
export function AskForCamera({ why, onAnswer }: { why: string; onAnswer(hasCamera: boolean): void }) {
  const say = words().camera;
  const [mustAsk, setMustAsk] = useState(false);
  useLayoutEffect(() => void mayUseCamera().then((may) => (may === null ? setMustAsk(true) : onAnswer(may))), []);

  function ask(): void {
    const { stream, giveBack } = borrowCamera();
    stream.then((opened) => onAnswer(Boolean(opened))).finally(giveBack);
  }

  if (!mustAsk) return null;
  return (
    <Step at={1} title={say.sameNetwork} testId="ask-camera">
      <TwoPhones doing="scanning" />
      <p>{why}</p>
      <Button tone="main" icon={cameraIcon} testId="allow-camera" onClick={ask}>
        {say.allow}
      </Button>
      <Button tone="quiet" testId="no-camera" onClick={() => onAnswer(false)}>
        {say.without}
      </Button>
    </Step>
  );
}

/** While this phone's code is being made, or why it cannot be. */
export function Making({ at, obstacle, startAgain }: { at: number; obstacle?: Obstacle; startAgain(): void }) {
  const say = words();
  return (
    <Step at={at} title={obstacle ? say.noCode : say.making} testId="making">
      {obstacle ? <Problem>{say.obstacles[obstacle]}</Problem> : <progress aria-label={say.making} />}
      {obstacle && <StartAgain onClick={startAgain} />}
    </Step>
  );
}

/** A code for the other phone's camera, or as text to send to it. */
export function ShownCode({ text, children }: { text: string; children?: ComponentChildren }) {
  const say = words().text;
  const field = useRef<HTMLTextAreaElement>(null);
  const [asText, setAsText] = useState(false);
  const picture = useMemo(() => <QrPicture text={text} testId="pairing-qr" />, [text]);
  const copyText = () => toast(copyFrom(field.current) ? say.copied : say.copyByHand);

  return (
    <>
      {asText ? (
        <>
          <p>{say.howToSend}</p>
          <textarea
            ref={field}
            class="text-field"
            dir="ltr"
            rows={4}
            readOnly
            aria-label={say.code}
            data-testid="pairing-text"
            value={text}
          />
          <div class="row">
            <Button icon={copy} testId="copy" onClick={copyText}>
              {say.copy}
            </Button>
            {"share" in navigator && (
              <Button icon={share} onClick={() => navigator.share({ text }).catch(() => undefined)}>
                {say.share}
              </Button>
            )}
          </div>
        </>
      ) : (
        picture
      )}
      {children}
      <Button tone="quiet" testId="as-text" onClick={() => setAsText(!asText)}>
        {asText ? say.asPicture : say.asText}
      </Button>
    </>
  );
}

function PasteField({ onText }: { onText(text: string): void }) {
  const say = words().text;
  const field = useRef<HTMLTextAreaElement>(null);
  const use = () => onText(field.current?.value ?? "");
  return (
    <>
      <label class="stack">
        {say.pasteHere}
        <textarea
          ref={field}
          class="text-field"
          dir="ltr"
          rows={4}
          autocomplete="off"
          spellcheck={false}
          data-testid="paste"
          onInput={(event) => event.inputType === "insertFromPaste" && use()}
        />
      </label>
      <Button tone="main" testId="use-pasted" onClick={use}>
        {say.use}
      </Button>
    </>
  );
}

interface ReadCodeProps {
  hasCamera: boolean;
  /** Returns what is wrong with the text, or nothing if it has been taken. */
  take(text: string): string | undefined;
  children?: ComponentChildren;
}

/** Takes the other phone's code, by the camera or pasted. */
export function ReadCode({ hasCamera, take, children }: ReadCodeProps) {
  const say = words();
  const [way, setWay] = useState<"scan" | "paste" | "no camera">(hasCamera ? "scan" : "no camera");
  const [problem, setProblem] = useState<string>();

  function onText(text: string): void {
    const wrong = take(text);
    setProblem(wrong);
    sound(wrong ? "bad" : "good");
    if (!wrong && !preferences.muted.peek()) navigator.vibrate?.(60);
  }

  function changeWay(): void {
    setProblem(undefined);
    setWay(way === "scan" ? "paste" : "scan");
  }

  return (
    <>
      {problem && <Problem>{problem}</Problem>}
      {way === "no camera" && <p class="faint">{say.camera.missing}</p>}
      {way === "scan" ? (
        <Scanner onText={onText} onNoCamera={() => setWay("no camera")} />
      ) : (
        <PasteField onText={onText} />
      )}
      <div class="row">
        {children}
        <Button tone="quiet" testId="other-way" onClick={changeWay}>
          {way === "scan" ? say.text.paste : say.camera.use}
        </Button>
      </div>
    </>
  );
}

export function Problem({ children }: { children?: ComponentChildren }) {
  return (
    <p class="problem" role="alert" data-testid="pairing-problem">
      {children}
    </p>
  );
}

export function StartAgain({ onClick }: { onClick(): void }) {
  return (
    <Button tone="main" testId="start-again" onClick={onClick}>
      {words().startAgain}
    </Button>
  );
}

/** For when no link forms. */
export function Advice() {
  return (
    <ul class="pairing-advice" data-testid="pairing-advice">
      {words().advice.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

/** Turns true after a while, or as soon as `sooner` resolves. */
export function useIsOverdue(ms: number, sooner: Promise<void>): boolean {
  const [isOverdue, setOverdue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(true), ms);
    sooner.then(() => setOverdue(true));
    return () => clearTimeout(timer);
  }, []);
  return isOverdue;
}
