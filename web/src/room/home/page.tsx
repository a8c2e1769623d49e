// The home page: join a room, host one, or go back to one.

import "./home.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { myRooms } from "../../storage/my-rooms";
import { goTo } from "../../storage/storage";
import { plainCode } from "../../text/typed";
import { Card, Name, Problem, RoomCode } from "../../ui/basics";
import { Field, Form } from "../../ui/form";
import { EntryPage } from "../entry-page";
import { CreateRoom, ON_THE_SERVER } from "./create-room";
import { words } from "./words/home";

/** `tiles` lead to whatever the server offers besides rooms. */
export function Home({ lost, codeInLink, tiles }: { lost: boolean; codeInLink: RegExp; tiles: ComponentChildren }) {
  const host = <CreateRoom key="host" />;
  const others = (
    <div key="others" class="stack">
      <Join codeInLink={codeInLink} />
      {tiles}
      <MyRooms />
    </div>
  );
  return (
    <EntryPage wide>
      <div class="home-tiles display" aria-hidden="true">
        <span>1</span>
        <span>2</span>
        <span>3</span>
      </div>
      <h1>{words.tagline}</h1>
      <Problem>{lost ? words.noSuchPage : undefined}</Problem>
      <div class="home-columns">{ON_THE_SERVER ? [host, others] : [others, host]}</div>
    </EntryPage>
  );
}

function Join({ codeInLink }: { codeInLink: RegExp }) {
  const [typed, setTyped] = useState("");
  function go() {
    // A pasted link works as well as its code.
    const code = plainCode(codeInLink.exec(typed)?.[1] ?? typed);
    if (/^\d{5}$/.test(code)) {
      goTo(`/play/${code}`);
      return { ok: true } as const;
    }
    if (!/^[A-Z]{6}$/.test(code)) return { ok: false, message: words.roomCodeShape } as const;
    goTo(`/r/${code}`);
    return { ok: true } as const;
  }
  return (
    <Card title={words.joinGame}>
      <Form submit={words.join} tone={ON_THE_SERVER ? "plain" : "primary"} onSubmit={go}>
        <Field
          label={words.roomCode}
          class="large code-input"
          autocapitalize="characters"
          value={typed}
          onText={setTyped}
        />
      </Form>
    </Card>
  );
}

function MyRooms() {
  const rooms = myRooms();
  if (rooms.length === 0) return null;
  return (
    <Card title={words.myRooms}>
      <ul class="stack">
        {rooms.map(({ code, title, playing, hosting }) => (
          <li key={code} class="my-room">
            <div>
              <Name>{title}</Name>
              <RoomCode code={code} />
            </div>
            {playing && (
              <a class="button" href={`/r/${code}`}>
                {words.play}
              </a>
            )}
            {hosting && (
              <a class="button" href={`/r/${code}/host`}>
                {words.host}
              </a>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
