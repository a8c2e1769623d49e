// A phone is sent the large parts of a view only while it shows them.

import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Extra, RoomLink, View } from "../net/room-link";
import { Notice } from "./basics";
import { words } from "./words/ui";

/** Asks for these parts while the component is shown. Returns whether they have come. */
export function useExtras(link: RoomLink, view: View, extras: Extra[]): boolean {
  const names = extras.join(" ");
  useLayoutEffect(() => (names ? link.show(names.split(" ") as Extra[]) : undefined), [link, names]);
  return extras.every((extra) => {
    const [part, field = ""] = extra.split(".");
    return (view[part as "game" | "board"] as Record<string, unknown>)[field] !== null;
  });
}

/** For a tab that cannot be drawn without them. */
export function withExtras<Props extends { link: RoomLink; view: View }>(extras: Extra[], Panel: ComponentType<Props>) {
  return function WithExtras(props: Props) {
    return useExtras(props.link, props.view, extras) ? (
      <Panel {...props} />
    ) : (
      <Notice icon="wait" title={words.loading} />
    );
  };
}
