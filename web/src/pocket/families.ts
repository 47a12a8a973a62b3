/** A family lives on one phone: this one, or the host's whose guest this is. Here a request finds its way there. */
import { knownFamily } from "../browser/families";
import type { AnyFamilyRequest, FamilyAnswer } from "../connection/protocol";
import { Refusal, reasonOf } from "../connection/refusal";
import { FAMILY_FILE_BYTES } from "../generated/constants";
import type { StoredFamily } from "./database";
import { find, noteOwn } from "./family-store";
import { fileOf, inBase64 } from "./files";
import { familiesElsewhere, hosts } from "./hosts";
import { families, findTable } from "./store";
import { askOwn } from "./transport";

type Name = "family" | "export_family";
type Request = Pick<AnyFamilyRequest, "family" | "token">;

/** A guest needs no store, so one that is blocked only means that the family is not here. */
const findHere = (request: Request) => find(request.family).catch(() => undefined);

async function askHosts(name: Name, request: Request): Promise<string> {
  const knownId = knownFamily(request.family)?.id;
  for (const [code, { service }] of hosts.peek()) {
    const id = await service.call(["family_of", code, ""], "").catch(() => "");
    // One family's token is never shown to the phone of another.
    if (!id || (knownId && knownId !== id)) continue;
    familiesElsewhere.add(id);
    try {
      return await service.call([name, code, JSON.stringify(request)], "");
    } catch (error) {
      if (reasonOf(error) !== "no_such_family" || knownId || request.family === id) throw error;
    }
  }
  const wasHere = (await families().catch(() => [])).some(({ id }) => id === (knownId ?? request.family));
  throw new Refusal(wasHere ? "no_such_family" : "family_elsewhere");
}

/** Keeps the store's copy of this browser's token true. */
async function noteToken(family: StoredFamily, { token }: Request, answer: FamilyAnswer): Promise<void> {
  if (answer.type === "home" && answer.you && token) await noteOwn(family.id, { token, member: answer.you });
  else if (answer.type === "farewell" && family.own?.token === token) await noteOwn(family.id, undefined);
}

export async function askFamily(request: AnyFamilyRequest): Promise<FamilyAnswer> {
  const here = await findHere(request);
  // A door asks each family that this browser knows, and need not wait for Python to hear a no.
  if (here && request.type === "ask_voucher" && (await findTable(request.code))?.family !== here.id)
    throw new Refusal("family_elsewhere");
  if (!here) return JSON.parse(await askHosts("family", request));
  const answer: FamilyAnswer = JSON.parse(await askOwn("family", "", JSON.stringify(request)));
  await noteToken(here, request, answer).catch(() => undefined);
  return answer;
}

export async function exportFamily(family: string, token: string): Promise<Blob> {
  const request = { family, token };
  const file = (await findHere(request))
    ? await askOwn("export_family", "", JSON.stringify(request))
    : await askHosts("export_family", request);
  return fileOf(file, "family.dorehami");
}

/** Always onto this phone, even on a guest's. */
export async function importFamily(file: Blob, token: string, known: readonly [string, string][]): Promise<string> {
  const link = await askOwn("import_family", JSON.stringify({ token, known }), await inBase64(file, FAMILY_FILE_BYTES));
  const family = await findHere({ family: link });
  if (family && !knownFamily(family.id)) await noteOwn(family.id, { token }).catch(() => undefined);
  return link;
}
