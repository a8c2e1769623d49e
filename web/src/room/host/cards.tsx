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
import { words } from "./words/people";

export function CardsPage({ code }: { code: string }) {
  const link = useRoom(code, "room:host");
  const view = link.view.value;
  const game = view?.staff?.games.find(({ id }) => id === new URLSearchParams(location.search).get("game"));
  const cards = useQuery<{ codes: CodeRow[] }>(link, "team:codes", game && { gameId: game.id })?.codes;
  usePageTitle(game && words.cardsTitle(game.name));
  if (!game)
    return (
      <Doorway online={link.online.value}>
        {view ? <Notice icon="flag" title={words.noSuchGame} /> : <Gate link={link} />}
      </Doorway>
    );
  return (
    <main class="poster cards stack">
      <button type="button" class="button primary" onClick={() => print()}>
        <Icon name="print" />
        {words.print}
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
                <p>{words.scanCard(<Name>{game.name}</Name>, <strong>{typedAddress(card.url)}/play</strong>)}</p>
                <RoomCode code={card.code} />
                <p>{words.roomWithCode(code)}</p>
              </li>
            ))}
        </ul>
        <p class="poster-warning">
          <Icon name="warn" />
          {words.cardsWarning}
        </p>
      </div>
    </main>
  );
}
