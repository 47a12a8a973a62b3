/** Every game that the family has played, evening by evening. */
import robot from "icon:robot-fill";
import crown from "picture:crown";
import { Fragment } from "preact";
import type { FamilyGames, FamilyMemory, RememberedGame, RememberedSeat, Season } from "../../connection/protocol";
import { coverOf } from "../../games/registry";
import { Icon, Picture } from "../../pieces/picture";
import { Portrait } from "../../pieces/portrait";
import { words as shared } from "../../words";
import { number } from "../../words/grammar";
import { gameName } from "../page";
import { useAnswer, useAsk } from "./asking";
import { dayOf } from "./calendar";
import { usePages } from "./pages";
import { Awaited, GameChoice, More, SeasonChoice } from "./parts";
import { useKept, useRelatives, useReviewLinks } from "./reader";
import { words } from "./words";
import "./games.css";

function Sitter({ seat }: { seat: RememberedSeat }) {
  const { name, portrait } = useRelatives()(seat.member, seat);
  return (
    <span class="memory-sitter" title={name}>
      {seat.won && <Picture of={crown} />}
      <Portrait index={portrait} />
      {(seat.bot || seat.stood_in) && <Icon of={robot} />}
      <span class="unseen">{seat.bot ? shared().pieces.bot : name}</span>
      {seat.score !== null && <span dir="ltr">{number(seat.score)}</span>}
    </span>
  );
}

function PastGame({ game, review, seats }: RememberedGame) {
  const say = words().games;
  const relative = useRelatives();
  const linkToReview = useReviewLinks();
  const cover = coverOf(game);
  const nameOf = (seat: RememberedSeat) => (seat.bot ? shared().pieces.bot : relative(seat.member, seat).name);
  const those = (mark: "won" | "stood_in" | "quit") => [...new Set(seats.filter((seat) => seat[mark]).map(nameOf))];
  const [winners, stoodIn, quitters] = [those("won"), those("stood_in"), those("quit")];
  const outcome = winners.length > 0 ? say.won(winners) : say.noWinner;
  const content = (
    <>
      <span class="memory-spine" data-mood={cover?.mood}>
        <Picture of={cover?.pictures[2]} />
        {gameName(cover)}
      </span>
      <span class="memory-outcome">
        <b>{review ? outcome : say.givenUp}</b>
        <span class="memory-sitters">
          {seats.map((seat, index) => (
            <Sitter key={index} seat={seat} />
          ))}
        </span>
        {quitters.length > 0 && <span class="faint">{say.lostBy(quitters)}</span>}
        {stoodIn.length > 0 && <span class="faint">{say.stoodIn(stoodIn)}</span>}
      </span>
    </>
  );
  const Row = review ? "a" : "div";
  return (
    <Row class="panel memory-game" data-testid="past-game" {...(review && linkToReview(review))}>
      {content}
    </Row>
  );
}

const asPage = ({ games, total, more }: FamilyGames) => ({ items: games, total, more });

interface Filter {
  game: string | null;
  season: Season | null;
}

function Evenings({ filter, first }: { filter: Filter; first: FamilyGames }) {
  const say = words().games;
  const ask = useAsk();
  const fetchPage = async (after: string) => asPage(await ask({ type: "games", ...filter, after }));
  const pages = usePages(`games ${JSON.stringify(filter)}`, asPage(first), fetchPage, ({ id }) => id);
  const days = pages.items.map(({ date }) => dayOf(date));
  return (
    <div class="stack memory-games">
      {pages.items.length === 0 && <p class="memory-awaited">{say.none}</p>}
      {pages.items.map((game, index) => (
        <Fragment key={game.id}>
          {days[index] !== days[index - 1] && <h3 class="heading">{days[index]}</h3>}
          <PastGame {...game} />
        </Fragment>
      ))}
      <More of={pages} label={say.more} testId="more-games" />
    </div>
  );
}

export function Games({ memory }: { memory: FamilyMemory }) {
  const { played, seasons } = memory.standings;
  const filter = useKept<Filter>("games of", { game: null, season: null });
  const { game, season } = filter.value;
  const asked = useAnswer({ type: "games", ...filter.value }, game || season ? undefined : memory.games);
  const change = (changed: Partial<Filter>) => {
    filter.value = { ...filter.value, ...changed };
  };
  return (
    <section class="stack" data-testid="games">
      <h2>{words().games.title((asked.value ?? memory.games).total)}</h2>
      {memory.games.more && <GameChoice played={played} game={game} choose={(id) => change({ game: id })} />}
      {memory.games.more && seasons.length > 1 && (
        <SeasonChoice seasons={seasons} season={season} choose={(other) => change({ season: other })} />
      )}
      <div class={memory.games.more ? "memory-long" : undefined}>
        {(!asked.value || asked.failure) && <Awaited {...asked} />}
        {asked.value && <Evenings key={JSON.stringify(filter.value)} filter={filter.value} first={asked.value} />}
      </div>
    </section>
  );
}
