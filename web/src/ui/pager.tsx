// Steps through a list that the server gives a page at a time.

import { useEffect } from "preact/hooks";
import { Button } from "./basics";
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
      <Button label={words.previous} disabled={offset === 0} onClick={() => onMove(offset - size)} />
      {words.range(offset + 1, Math.min(offset + size, total), total)}
      <Button label={words.next} disabled={offset + size >= total} onClick={() => onMove(offset + size)} />
    </div>
  );
}
