/** A player's standing orders, as cards to choose among. */
import scroll from "icon:note-pencil-fill";
import { useId, useState } from "preact/hooks";
import { nameOf } from "../../connection/names";
import type { SeatOrders } from "../../connection/protocol";
import type { Game } from "../../games/contract";
import type { Question } from "../../games/orders";
import { Button } from "../../pieces/button";
import { Picture } from "../../pieces/picture";
import { Sheet } from "../../pieces/sheet";
import { words as common } from "../../words";
import { sayRefusal } from "../../words/refusal";
import { useFetched, withWords } from "../fetched";
import { membersOf, type RoomProps } from "../table/parts";
import { words } from "./words";
import "./days.css";

type Props = RoomProps & { game: Game };

export const useOrderBook = (game: Game) => useFetched(() => withWords(game.loadOrders?.()), game);

function Answers({ question, value, choose }: { question: Question; value: unknown; choose(value: string): void }) {
  const group = useId();
  return (
    <fieldset class="days-question">
      <legend>{question.title}</legend>
      <div>
        {Object.entries(question.answers).map(([answer, { text, picture }]) => (
          <label key={answer}>
            <input
              type="radio"
              name={group}
              value={answer}
              checked={answer === value}
              onChange={() => choose(answer)}
            />
            <span>
              <Picture of={picture} />
              {text}
            </span>
          </label>
        ))}
      </div>
      {question.note && <p class="faint">{question.note}</p>}
    </fieldset>
  );
}

function OrdersSheet({ connection, room, game, own, onClose }: Props & { own: SeatOrders; onClose(): void }) {
  const say = words().orders;
  const book = useOrderBook(game);
  // Shown at once, so that a second choice on a slow link builds on the first.
  const [sending, setSending] = useState<SeatOrders["orders"] | null>(null);
  const orders: Record<string, unknown> = { ...(sending ?? own.orders) };
  async function choose(field: string, value: string) {
    const wanted = { ...orders, [field]: value };
    setSending(wanted);
    await connection.ask({ type: "orders", member: own.member, orders: wanted });
    setSending((latest) => (latest === wanted ? null : latest));
  }
  const [guest] = own.member === connection.you.value.member ? [] : membersOf(room, [own.member]);
  const done = (
    <Button tone="main" testId="orders-done" onClick={onClose}>
      {say.done}
    </Button>
  );
  return (
    <Sheet title={guest ? say.of(nameOf(guest)) : say.title} onClose={onClose} footer={done}>
      <div class="stack" data-testid="orders-sheet" aria-busy={sending !== null}>
        <p class="faint">{say.intro}</p>
        {book.failure && <p class="problem">{sayRefusal(book.failure)}</p>}
        {!book.failure && !book.value && <p>{common().loading}</p>}
        {Object.entries(book.value?.questions() ?? {}).map(([field, question]) => (
          <Answers key={field} question={question} value={orders[field]} choose={(value) => choose(field, value)} />
        ))}
      </div>
    </Sheet>
  );
}

/** On a shared phone these are the orders of whoever holds it, and nobody's while the cards are covered. */
export default function OrdersButton(props: Props) {
  const { connection, room, game } = props;
  const [open, setOpen] = useState(false);
  const { member, seats, days } = connection.you.value;
  const holder = seats.length > 1 ? room.match?.players[connection.position.value?.view.seat ?? -1]?.member : undefined;
  const whose = seats.length > 1 ? holder : (room.match?.players[seats[0] ?? -1]?.member ?? member);
  const own = days?.orders.find((orders) => orders.member === whose);
  if (!own || !game.loadOrders) return null;
  return (
    <>
      <Button icon={scroll} testId="orders" onClick={() => setOpen(true)}>
        {words().orders.button}
      </Button>
      {open && <OrdersSheet {...props} own={own} onClose={() => setOpen(false)} />}
    </>
  );
}
