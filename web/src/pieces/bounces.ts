/**
 * A finger that bounces taps once. A *bounce* is a press that lands just where, and just after, the last one lifted.
 * It is stopped here, at the window, so no control needs to know of it. Only the events' own times are compared, so it
 * does not matter how late a slow phone hands them over. Keys and `element.click()` have no press, and always count.
 */
import { isShield, lowerShield, REACH_PX, raceTargetOf, raiseShield, underShield } from "./shield";

/** From one press's lift to the next one's landing. */
const BOUNCE_MS = 250;
/** From landing to landing. No hand is as quick as this, so it is a program, which means each tap. */
const QUICKEST_HAND_MS = 50;
const SLOP_PX = 10;
const PRESSES_KEPT = 8;

interface Press {
  landed: PointerEvent;
  /** It came where and when a bounce would, or sooner still. */
  isRepeat: boolean;
  isBounce: boolean;
  /** The shield took this press though it counts, so it is handed on to this element. */
  meantFor?: Element;
}

interface Tap {
  landedAt: number;
  liftedAt: number;
  x: number;
  y: number;
  /** The field or running text that was tapped. A second tap on it selects a word. */
  text: Element | null;
}

/** Newest first. On a phone that stalls, a press's click can come after the next press has landed. */
let presses: Press[] = [];
/** The last press that counted, once it has lifted. */
let lastTap: Tap | null = null;

function isText(target: Element): boolean {
  if (target.matches("textarea, input:not([type=checkbox]):not([type=radio])")) return true;
  return !target.closest("a, button, label, summary") && [...target.childNodes].some((node) => node instanceof Text);
}

function followsLastTap({ timeStamp, clientX, clientY }: PointerEvent): boolean {
  if (!lastTap) return false;
  const isNear = Math.max(Math.abs(clientX - lastTap.x), Math.abs(clientY - lastTap.y)) < REACH_PX;
  return isNear && timeStamp - lastTap.liftedAt < BOUNCE_MS;
}

function land(event: PointerEvent): void {
  const shielded = isShield(event.target);
  const target = shielded ? underShield(event.clientX, event.clientY) : (event.target as Element);
  const isRepeat = followsLastTap(event) && target !== lastTap?.text && !raceTargetOf(target);
  const isBounce = isRepeat && event.timeStamp - (lastTap as Tap).landedAt >= QUICKEST_HAND_MS;
  const meantFor = shielded && !isBounce ? target : undefined;
  presses = [{ landed: event, isRepeat, isBounce, meantFor }, ...presses.slice(0, PRESSES_KEPT - 1)];
  if (isBounce || meantFor) event.stopPropagation();
  if (isBounce) return;
  lastTap = null;
  lowerShield();
  meantFor?.dispatchEvent(new PointerEvent("pointerdown", event));
}

function lift(event: PointerEvent): void {
  const press = presses.find(({ landed }) => landed.pointerId === event.pointerId);
  if (!press || press.isBounce) return;
  const { landed, meantFor } = press;
  const { clientX: x, clientY: y } = event;
  const target = meantFor ?? (landed.target as Element);
  lastTap = { landedAt: landed.timeStamp, liftedAt: event.timeStamp, x, y, text: isText(target) ? target : null };
  if (meantFor && Math.hypot(x - landed.clientX, y - landed.clientY) <= SLOP_PX) {
    meantFor.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
  }
}

/** The mouse events that follow every press, by touch too, are what moves the focus and works a control. */
function follow(event: MouseEvent): void {
  const press = presses.find(({ landed }) => landed.timeStamp <= event.timeStamp);
  const isByKey = event.detail === 0;
  if (!press || isByKey) return;
  // A worn mouse is as quick as a program, but its two clicks come as a double click.
  press.isBounce ||= press.isRepeat && press.landed.pointerType === "mouse" && event.detail > 1;
  if (!press.isBounce && !press.meantFor) return;
  event.stopPropagation();
  event.preventDefault();
}

function shieldLastTap(): void {
  if (!lastTap || lastTap.text) return;
  raiseShield(lastTap.x, lastTap.y, Math.min(BOUNCE_MS, lastTap.liftedAt + BOUNCE_MS - performance.now()));
}

function listen<Type extends keyof WindowEventMap>(type: Type, take: (event: WindowEventMap[Type]) => void): void {
  addEventListener(type, (event) => event.isTrusted && (event as MouseEvent).button === 0 && take(event), true);
}

listen("pointerdown", land);
listen("pointerup", lift);
for (const type of ["mousedown", "mouseup", "click"] as const) listen(type, follow);
// Not before the tap's own click has been handled. The timer is for a click that was stopped, or never came.
addEventListener("click", shieldLastTap);
listen("mouseup", () => setTimeout(shieldLastTap));
