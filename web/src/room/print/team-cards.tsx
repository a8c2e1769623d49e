// A sheet of QR cards to cut up, one for each team.

import "./print.css";
import { useQuery } from "../../net/use-query";
import { typedAddress } from "../../text/typed-address";
import { Button, Name, Notice, Qr, RoomCode, usePageTitle } from "../../ui/basics";
import { Icon } from "../../ui/icon";
import { EntryPage } from "../entry-page";
import { SignIn } from "../host/access/sign-in";
import { words } from "../host/words/people";
import { useRoom } from "../use-room";

export function CardsPage({ code }: { code: string }) {
  const link = useRoom(code, "room:host");
  const view = link.view.value;
  const game = view?.staff?.games.find(({ id }) => id === new URLSearchParams(location.search).get("game"));
  const cards = useQuery(link, "team:codes", game && { gameId: game.id })?.codes;
  usePageTitle(game && words.cardsTitle(game.name));
  if (!game)
    return (
      <EntryPage online={link.online.value}>
        {view ? <Notice icon="flag" title={words.noSuchGame} /> : <SignIn link={link} />}
      </EntryPage>
    );
  return (
    <main class="poster cards stack">
      <Button primary icon="print" label={words.print} onClick={() => print()} />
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
