import type { AnyView } from "../games/contract";
import type { Update } from "./protocol";

/** The view after an update. What has not changed stays the very same object, so it can key a hook. */
export function patched(old: AnyView | undefined, update: Update): AnyView {
  if (old && !update.view && !update.changed && !update.grown) return old;
  const view: Record<string, unknown> = { ...(update.view ?? old), ...update.changed };
  for (const [name, tail] of Object.entries(update.grown ?? {})) view[name] = [...(view[name] as unknown[]), ...tail];
  return view as unknown as AnyView;
}
