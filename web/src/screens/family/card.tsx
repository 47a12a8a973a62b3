import next from "icon:caret-right-bold";
import type { KnownFamily } from "../../browser/families";
import { linkTo } from "../../browser/route";
import { classes } from "../../pieces/classes";
import { Icon } from "../../pieces/picture";
import { Huddle } from "./parts";
import { words } from "./words";
import "./card.css";

interface CardProps {
  family: KnownFamily;
  news: string;
  /** Someone waits for the reader. */
  calls?: boolean;
  seatedAt?: string;
}

/** The way to a family's page. */
export function FamilyCard({ family, news, calls, seatedAt }: CardProps) {
  const page = linkTo(`/f/${family.links?.[0] ?? family.id}`, { seatedAt });
  return (
    <a class={classes("carpet family-card", calls && "calls")} data-testid="family-card" {...page}>
      <b dir="auto" translate={false}>
        {family.name ?? words().family}
      </b>
      <Huddle portraits={family.faces ?? []} />
      <span class="family-news">{news}</span>
      <Icon of={next} directed />
    </a>
  );
}
