// A player's name, which the browser must not translate, or the words that stand in for one, which it may.

import { Name } from "../../ui/basics";
import { words } from "./words/match";

/** With no name, it shows `otherwise` or else "Computer". */
export function PlayerName({ name, otherwise }: { name: string | null | undefined; otherwise?: string }) {
  return typeof name === "string" ? <Name>{name}</Name> : <span class="name">{otherwise ?? words.computer}</span>;
}

/** For a narrow place. The last word is what tells Christopher B from Christopher M, so the rest is shortened first. */
export function ShortPlayerName({ name }: { name: string | null }) {
  const split = name?.lastIndexOf(" ") ?? -1;
  // A name with a mark for duplicates needs no splitting, since `Name` already keeps the mark in sight.
  if (name === null || split < 0 || name.includes("\t")) return <PlayerName name={name} />;
  return (
    <bdi class="name duel-two-names" translate={false}>
      <span>{name.slice(0, split)}</span>
      <span>{name.slice(split)}</span>
    </bdi>
  );
}
