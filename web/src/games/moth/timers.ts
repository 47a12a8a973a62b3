/** How long a race or a reach lasts at this table, for the fuses that show it. */
import { CALM_RACE_SECONDS, CALM_STRETCH } from "../../generated/constants";
import { type MothTable, settingsOf } from "./types";

/** Null where there is no time to show: the table waits for as long as it takes, or for someone else. */
export function secondsOf(table: MothTable, timer: "mosquito" | "cockroach" | "reach"): number | null {
  const { view, settings, lesson, players } = table;
  const printed = settingsOf(view)[`${timer}_seconds`];
  const guard = players[view.guard];
  const guardIsAPerson = guard !== undefined && !guard.bot && !guard.standIn && !guard.away;
  if (lesson) return timer === "reach" && !guardIsAPerson ? printed : null;
  if (!settings.calm) return printed;
  if (timer === "reach") return guardIsAPerson ? printed * CALM_STRETCH : printed;
  return table.intermission?.awaited.includes(view.seat ?? -1) ? Math.max(printed, CALM_RACE_SECONDS) : null;
}
