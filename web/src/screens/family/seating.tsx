/** The relatives who may be seated at this phone: first those who have none of their own. */
import { useEffect } from "preact/hooks";
import { tokenFor } from "../../browser/tables";
import type { Admission } from "../../connection/protocol";
import { reasonOf } from "../../connection/refusal";
import { useTransport } from "../../connection/transport";
import { Overdue } from "../../pieces/overdue";
import { nameKey } from "../../words/names";
import type { RoomProps } from "../table/parts";
import { presentMembers } from "./opening";
import { FaceButton, Problem, useAttempt } from "./parts";
import { useHome } from "./use-home";
import { words } from "./words";

export default function RelativesToSeat({
  connection,
  room,
  id,
  onSeated,
}: RoomProps & { id: string; onSeated(): void }) {
  const say = words().corner;
  const transport = useTransport();
  const { opened, trouble, refresh } = useHome(id);
  const { isBusy, refusal, attempt } = useAttempt();
  useEffect(() => void refresh(), []);
  if (!opened) return trouble === "slow" ? <p class="faint">{words().slow}</p> : <Problem refusal={trouble} />;

  const { home, keys } = opened;
  const { code } = room;
  const here = home.tables.find((table) => table.code === code)?.faces.map((face) => face.relative) ?? [];
  const names = room.members.map((member) => nameKey(member.name));
  const absent = presentMembers(home)
    .filter((member) => member.id !== home.you && !here.includes(member.id) && !names.includes(nameKey(member.name)))
    .sort((one, other) => Math.sign(one.phones ?? 0) - Math.sign(other.phones ?? 0));

  async function seat(member: string): Promise<string | null> {
    const answer = await transport.family({ type: "ask_voucher", ...keys, code, table_token: tokenFor(code), member });
    return connection.attempt({ type: "add_guest", voucher: (answer as Admission).voucher });
  }

  if (absent.length === 0) return null;
  return (
    <>
      <b>{say.whoShares}</b>
      <div class="family-faces">
        {absent.map((member) => (
          <FaceButton
            key={member.id}
            person={member}
            disabled={isBusy}
            testId="seat-relative"
            onClick={() => attempt(() => seat(member.id).catch(reasonOf), onSeated)}
          />
        ))}
      </div>
      <Overdue waiting={isBusy} />
      <Problem refusal={refusal} />
      <p class="heading ruled">{say.orGuest}</p>
    </>
  );
}
