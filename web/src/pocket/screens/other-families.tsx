/** The families that this phone holds without being a member. Nobody else has a way to them, so here is one. */
import { linkTo } from "../../browser/route";
import { isolate } from "../../words/grammar";
import type { StoredFamily } from "../database";
import { headOf } from "../heads";
import { words } from "./family-words";

export default function OtherFamilies({ families }: { families: readonly StoredFamily[] }) {
  return (
    <>
      {families.map((family) => (
        <a key={family.id} class="button plain" data-testid="other-family" {...linkTo(`/f/${family.link}`)}>
          {words().onThisPhone(isolate(headOf(family)?.name ?? ""))}
        </a>
      ))}
    </>
  );
}
