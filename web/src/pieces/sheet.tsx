import cross from "icon:x-bold";
import { signal } from "@preact/signals";
import { type ComponentChildren, createContext, createPortal } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack } from "../browser/route";
import { words } from "../words";
import { BackstageContext, useBackstage } from "./backstage";
import { IconButton } from "./button";
import { classes } from "./classes";
import { layOutApart, useSoonAfter } from "./tasks";
import "./sheet.css";

/** The open sheets, the topmost last. */
const sheets = signal<readonly object[]>([]);
const Within = createContext<object | undefined>(undefined);

/** Whether a sheet lies over this part of the page. */
export function useIsCovered(): boolean {
  return useContext(Within) !== sheets.value[sheets.value.length - 1];
}

/**
 * The attributes for what a sheet may lie over. It is not made `inert`, which old phones lack, and which restyles and
 * repaints all that is in it: the shade takes the taps, and the sheet keeps the focus.
 */
export const hiddenIf = (covered: boolean) => (covered ? { "aria-hidden": true, "data-covered": "" } : {});

/** For what is covered while the rest of the page stays in use. `inert` comes a task later, since it is slow. */
export function useInertIf(covered: boolean) {
  const inert = useSoonAfter(covered);
  useLayoutEffect(() => {
    if (inert) layOutApart();
  }, [inert]);
  return { ...hiddenIf(covered), inert };
}

function keepFocusIn(sheet: HTMLElement, event: KeyboardEvent): void {
  const stops = sheet.querySelectorAll<HTMLElement>("a[href], :enabled:not(fieldset):not(option), [tabindex='0']");
  const [first, last] = [stops[0], stops[stops.length - 1]];
  const leaving = event.shiftKey ? [first, sheet] : [last];
  if (!leaving.includes(document.activeElement as HTMLElement) && sheet.contains(document.activeElement)) return;
  event.preventDefault();
  (event.shiftKey ? last : first)?.focus();
}

interface SheetProps {
  title: string;
  onClose(): void;
  wide?: boolean;
  /** Stays in sight under the part that scrolls. */
  footer?: ComponentChildren;
  children?: ComponentChildren;
}

/** Rises over the page for as long as it is rendered. The controls under it lose their `data-move` meanwhile. */
export function Sheet({ title, onClose, wide, footer, children }: SheetProps) {
  const sheet = useRef<HTMLDivElement>(null);
  const covered = sheets.value.includes(sheet) && sheets.value[sheets.value.length - 1] !== sheet;
  const stage = useBackstage();

  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => closeOnBack(() => close.current()), []);

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    sheets.value = [...sheets.peek(), sheet];
    sheet.current?.focus();
    return () => {
      sheets.value = sheets.peek().filter((other) => other !== sheet);
      // The opener is covered until the page has been drawn again.
      setTimeout(() => document.activeElement === document.body && opener?.focus());
    };
  }, []);

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (covered || !sheet.current) return;
      if (event.key === "Escape") onClose();
      if (event.key === "Tab") keepFocusIn(sheet.current, event);
    }
    // What is covered may ask for the focus, as a result does, while somebody is typing in the sheet.
    function onFocus({ target, relatedTarget }: FocusEvent) {
      if (covered || !sheet.current || !(target as Element).closest("[data-covered]")) return;
      const before = relatedTarget as HTMLElement | null;
      (before && sheet.current.contains(before) ? before : sheet.current).focus();
    }
    addEventListener("keydown", onKey);
    addEventListener("focusin", onFocus);
    return () => {
      removeEventListener("keydown", onKey);
      removeEventListener("focusin", onFocus);
    };
  });

  return createPortal(
    <Within.Provider value={sheet}>
      <div class="sheet-layer" {...hiddenIf(covered)}>
        <div class="sheet-shade" aria-hidden="true" onClick={onClose} />
        <div
          ref={sheet}
          class={classes("sheet staged", wide && "wide", !stage.isReady.value && "backstage")}
          role="dialog"
          aria-modal="true"
          aria-label={title}
          aria-busy={!stage.isReady.value}
          tabIndex={-1}
        >
          <div class="sheet-head">
            <h1>{title}</h1>
            <IconButton icon={cross} label={words().pieces.close} onClick={onClose} testId="close" />
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <div class="sheet-body" tabIndex={0}>
            <BackstageContext.Provider value={stage}>{children}</BackstageContext.Provider>
          </div>
          {footer && <div class="sheet-foot">{footer}</div>}
        </div>
      </div>
    </Within.Provider>,
    document.body,
  );
}
