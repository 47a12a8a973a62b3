import { useState } from "preact/hooks";
import { knownGames } from "../../browser/past-games";
import { lazily } from "../lazily";

/** It needs the names of all the faces, which a first visit does without. */
const List = lazily(() => import("./past-games-list"));

export function PastGames() {
  const [games] = useState(knownGames);
  return games.length > 0 ? <List games={games} /> : null;
}
