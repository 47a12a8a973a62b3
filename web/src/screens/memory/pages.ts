/** A list that is fetched a page at a time, the newest first. */
import { useRef, useState } from "preact/hooks";
import { reasonOf } from "../../connection/refusal";
import { useKept } from "./reader";

export interface Page<Item> {
  items: readonly Item[];
  /** Of the whole list. */
  total: number;
  more: string | null;
}

export interface Pages<Item> extends Page<Item> {
  loading: boolean;
  failure?: string;
  loadMore(): void;
}

/** What was read already stays under a new first page, provided that the list has only grown at its top. */
function joined<Item>(first: Page<Item>, read: Page<Item> | null, idOf: (item: Item) => string): Page<Item> {
  const last = first.items[first.items.length - 1];
  if (!read || !last) return first;
  const shared = read.items.findIndex((item) => idOf(item) === idOf(last)) + 1;
  if (shared === 0 || first.total - read.total !== first.items.length - shared) return first;
  return { items: [...first.items, ...read.items.slice(shared)], total: first.total, more: read.more };
}

export function usePages<Item>(
  name: string,
  first: Page<Item>,
  fetchPage: (after: string) => Promise<Page<Item>>,
  idOf: (item: Item) => string,
): Pages<Item> {
  const read = useKept<Page<Item> | null>(`pages of ${name}`, null);
  const [state, setState] = useState<{ loading: boolean; failure?: string }>({ loading: false });
  const busy = useRef(false);
  const shown = joined(first, read.value, idOf);

  async function loadMore() {
    if (!shown.more || busy.current) return;
    busy.current = true;
    setState({ loading: true });
    try {
      const page = await fetchPage(shown.more);
      read.value = { ...shown, items: [...shown.items, ...page.items], more: page.more };
      setState({ loading: false });
    } catch (error) {
      setState({ loading: false, failure: reasonOf(error) });
    }
    busy.current = false;
  }

  return { ...shown, ...state, loadMore };
}
