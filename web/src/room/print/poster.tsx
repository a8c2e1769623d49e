// A sheet to print and put on the wall.

import "./print.css";
import { typedAddress } from "../../text/typed-address";
import { Button, Name, Qr, RoomCode, usePageTitle } from "../../ui/basics";
import { Icon } from "../../ui/icon";
import { NotEntered } from "../entry-page";
import { useRoom } from "../use-room";
import { words } from "../words/screen";

export function Poster({ code }: { code: string }) {
  const link = useRoom(code, "room:watch");
  const view = link.view.value;
  usePageTitle(view?.room.title);
  if (!view?.live) return <NotEntered link={link} />;
  const { joinUrl } = view.live;
  return (
    <main class="poster stack">
      <Button primary icon="print" label={words.print} onClick={() => print()} />
      <div class="poster-sheet stack">
        <h1>
          <Name>{view.room.title}</Name>
        </h1>
        <Qr url={joinUrl} />
        <p>{words.scanToPlay(<strong>{typedAddress(joinUrl)}</strong>)}</p>
        <RoomCode code={code} />
        <p class="poster-warning">
          <Icon name="warn" />
          {words.posterWarning}
        </p>
      </div>
    </main>
  );
}
