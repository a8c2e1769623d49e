// This room's games side by side, each type with its own figures.

import "./compare.css";
import { hostParts } from "../../../games/host-parts";
import type { GameFigures } from "../../../generated/room";
import { useQuery } from "../../../net/use-query";
import { formatDate, formatNumber } from "../../../text/format";
import { Card, Name } from "../../../ui/basics";
import type { CardProps } from "../props";
import { words } from "./words/records";

function shown(value: number | null, percentage: boolean | undefined): string {
  if (value === null) return "–";
  return formatNumber(value, percentage ? { style: "percent" } : { maximumFractionDigits: 1 });
}

export function Compare({ link }: CardProps) {
  const games = useQuery(link, "game:compare", {})?.games;
  const played = games?.filter(({ beganAt, figures }) => beganAt !== null || figures.some(([, value]) => value));
  const types = [...new Set(played?.map(({ type }) => type))];
  return (
    <Card title={words.compare}>
      {played?.length === 0 && <p class="soft">{words.compareHint}</p>}
      {types.map((type) => (
        <Figures key={type} type={type} games={played?.filter((game) => game.type === type) ?? []} />
      ))}
    </Card>
  );
}

function Figures({ type, games }: { type: string; games: GameFigures[] }) {
  const part = hostParts[type];
  const title = part?.words.title ?? type;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="compare" aria-label={title} data-game={type} tabIndex={0}>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">{title}</th>
            {games.map(({ gameId, name, beganAt }) => (
              <th key={gameId} scope="col">
                <Name>{name}</Name>
                {beganAt !== null && formatDate(beganAt, { day: "numeric", month: "short" })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {games[0]?.figures.map(([key], row) => (
            <tr key={key}>
              <th scope="row">{part?.words.figures[key] ?? key}</th>
              {games.map(({ gameId, figures }) => (
                <td key={gameId}>{shown(figures[row]?.[1] ?? null, part?.percentages?.includes(key))}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
