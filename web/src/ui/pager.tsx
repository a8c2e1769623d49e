// Steps through a list that the server gives a page at a time.

import { useEffect } from "preact/hooks";
import { words } from "./words/ui";

export function Pager(props: {
  offset: number;
  total: number | undefined;
  size?: number;
  onMove: (offset: number) => void;
}) {
  const { offset, total, size = 50, onMove } = props;
  const emptied = offset > 0 && total !== undefined && offset >= total;
  useEffect(() => {
    if (emptied) onMove(0);
  }, [emptied, onMove]);
  if (total === undefined || total <= size) return null;
  return (
    <div class="row spread pager">
      <button type="button" class="button" disabled={offset === 0} onClick={() => onMove(offset - size)}>
        {words.previous}
      </button>
      {words.range(offset + 1, Math.min(offset + size, total), total)}
      <button type="button" class="button" disabled={offset + size >= total} onClick={() => onMove(offset + size)}>
        {words.next}
      </button>
    </div>
  );
}
