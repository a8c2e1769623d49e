// This room's games side by side, each type with its own figures.

import type { GameFigures } from "../../generated/room";
import { useQuery } from "../../net/use-query";
import { figure, when } from "../../text/format";
import { Name } from "../../ui/parts";
import { type CardProps, hostParts } from "./parts";
import { words } from "./words/records";

function shown(key: string, value: number | null): string {
  if (value === null) return "–";
  const share = key.startsWith("share") || key === "likeTheory";
  return figure(value, share ? { style: "percent" } : { maximumFractionDigits: 1 });
}

export function Compare({ link }: CardProps) {
  const games = useQuery<{ games: GameFigures[] }>(link, "game:compare", {})?.games;
  const played = games?.filter(({ beganAt, figures }) => beganAt !== null || figures.some(([, value]) => value));
  const types = [...new Set(played?.map(({ type }) => type))];
  return (
    <section class="card stack">
      <h2>{words.compare}</h2>
      {played?.length === 0 && <p class="soft">{words.compareHint}</p>}
      {types.map((type) => (
        <Figures
          key={type}
          title={hostParts[type]?.title ?? type}
          games={played?.filter((game) => game.type === type) ?? []}
        />
      ))}
    </section>
  );
}

function Figures({ title, games }: { title: string; games: GameFigures[] }) {
  const labels: Record<string, string> = words.figures;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="compare" aria-label={title} data-game={games[0]?.type} tabIndex={0}>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">{title}</th>
            {games.map(({ gameId, name, beganAt }) => (
              <th key={gameId} scope="col">
                <Name>{name}</Name>
                {beganAt !== null && when(beganAt, { day: "numeric", month: "short" })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {games[0]?.figures.map(([key], row) => (
            <tr key={key}>
              <th scope="row">{labels[key] ?? key}</th>
              {games.map(({ gameId, figures }) => (
                <td key={gameId}>{shown(key, figures[row]?.[1] ?? null)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
