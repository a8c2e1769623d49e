// A sheet of QR cards to cut up, one for each team.

import "../screen/poster.css";
import type { CodeRow } from "../../generated/room";
import { useQuery } from "../../net/use-query";
import { Icon } from "../../ui/icon";
import { Name, Notice, Qr, RoomCode, usePageTitle } from "../../ui/parts";
import { Doorway } from "../frame";
import { typedAddress } from "../screen/address";
import { useRoom } from "../use-room";
import { Gate } from "./page";

export function CardsPage({ code }: { code: string }) {
  const link = useRoom(code, "room:host");
  const view = link.view.value;
  const game = view?.staff?.games.find(({ id }) => id === new URLSearchParams(location.search).get("game"));
  const cards = useQuery<{ codes: CodeRow[] }>(link, "team:codes", game && { gameId: game.id })?.codes;
  usePageTitle(game && `Cards: ${game.name}`);
  if (!game)
    return (
      <Doorway online={link.online.value}>
        {view ? <Notice icon="flag" title="This room has no such game" /> : <Gate link={link} />}
      </Doorway>
    );
  return (
    <main class="poster cards stack">
      <button type="button" class="button primary" onClick={() => print()}>
        <Icon name="print" />
        Print
      </button>
      <div class="poster-sheet stack">
        <h1>
          <Name>{game.name}</Name>
        </h1>
        <ul>
          {cards
            ?.filter(({ status }) => status !== "disabled")
            .map((card) => (
              <li key={card.teamId} class="stack">
                <h2>
                  <Name>{card.teamName}</Name>
                </h2>
                <Qr url={card.url} label={card.teamName} />
                <p>
                  <Name>{game.name}</Name>: scan with one phone, or go to <strong>{typedAddress(card.url)}/play</strong>
                </p>
                <RoomCode code={card.code} />
                <p>Room {code}</p>
              </li>
            ))}
        </ul>
        <p class="poster-warning">
          <Icon name="warn" />A computer’s address can change from one day or network to the next. Print the cards where
          you will play. The five digits work at any address.
        </p>
      </div>
    </main>
  );
}
