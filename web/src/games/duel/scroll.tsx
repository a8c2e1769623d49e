// The parts of a duel's pages that scroll.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Use it as the `ref` of a new screen, to scroll the panel back to its top. */
export function scrollToTop(screen: HTMLElement | null): void {
  screen?.closest(".tab-panel")?.scrollTo(0, 0);
}

/** Scrolls to its end whenever `length` changes. With a `length` of 0 it stays where it is. */
export function ScrollArea(props: { label: string; length: number; children: ComponentChildren }) {
  const { label, length, children } = props;
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const box = element.current;
    if (!box || length === 0) return;
    // The observer is called at once, and again whenever a banner or a keyboard shrinks the box.
    const observer = new ResizeObserver(() => box.scrollTo(0, box.scrollHeight));
    observer.observe(box);
    return () => observer.disconnect();
  }, [length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section ref={element} class="duel-scroll" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

/** With large text a table keeps room for its names, and scrolls sideways. */
export function WideTable({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="duel-wide-table">
      <ScrollArea label={label} length={0}>
        {children}
      </ScrollArea>
    </div>
  );
}
