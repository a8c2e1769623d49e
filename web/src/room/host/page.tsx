// The host's controls: as a page of their own, and as the Admin tab of a player's.

import "./host.css";
import { useState } from "preact/hooks";
import type { RoomLink, View } from "../../net/room-link";
import { Field, Form } from "../../ui/form";
import { Name, Notice, OfflineBanner, usePageTitle } from "../../ui/parts";
import { type TabLabel, TabPanel, Tabs } from "../../ui/tabs";
import { Connecting, Doorway, Gone } from "../frame";
import { phoneParts } from "../phone/parts";
import { isGone, useRoom } from "../use-room";
import { Access, SignOut } from "./access";
import { Invite } from "./invite";
import { Players } from "./players";
import { Projector, RoomCare } from "./room-cards";
import { Run } from "./run";

const ADMIN: TabLabel = { id: "admin", label: "Admin", icon: "lock" };

export function HostPage({ code }: { code: string }) {
  const link = useRoom(code, "room:host");
  const [chosen, setChosen] = useState(ADMIN.id);
  const view = link.view.value;
  usePageTitle(view && `Hosting ${view.room.title}`);
  if (!view) {
    return (
      <Doorway online={link.online.value}>
        <h1>Host room {code}</h1>
        <Gate link={link} />
      </Doorway>
    );
  }

  const { game } = view.room;
  const part = game && phoneParts[game.type];
  const gameTabs = part?.tabs.slice(1) ?? [];
  const tab = gameTabs.find(({ id }) => id === chosen);
  return (
    <div class="app host-page" data-game={game?.type}>
      <OfflineBanner online={link.online.value} />
      <header class="app-bar">
        <h1>
          <Name>{view.room.title}</Name>
        </h1>
        {part && game && <part.Clock link={link} view={view} game={game} />}
      </header>
      <main>
        <TabPanel id={tab?.id ?? ADMIN.id}>
          {tab && game ? <tab.Panel link={link} view={view} game={game} /> : <Cards link={link} view={view} />}
        </TabPanel>
        <Tabs tabs={[ADMIN, ...gameTabs]} current={tab?.id ?? ADMIN.id} onChoose={setChosen} />
      </main>
    </div>
  );
}

/** It opens a second connection, so that the first stays a player's. */
export function Admin({ code }: { code: string }) {
  const link = useRoom(code, "room:host");
  const view = link.view.value;
  return view ? <Cards link={link} view={view} /> : <Gate link={link} />;
}

function Gate({ link }: { link: RoomLink }) {
  const [passphrase, setPassphrase] = useState("");
  const outside = link.outside.value;
  if (!outside) return <Connecting />;
  if (isGone(outside)) return <Gone link={link} />;
  return (
    <section class="card stack gate">
      <h2>{"left" in outside ? "This device is signed out" : "For the host only"}</h2>
      <Form submit="Take control" onSubmit={() => link.enter({ passphrase })}>
        <Field
          label="Passphrase"
          hint="It is under Access, on the device that created the room."
          secret
          focused
          value={passphrase}
          onText={setPassphrase}
        />
      </Form>
      <details>
        <summary>Lost the passphrase?</summary>
        <p class="soft">
          On the computer that runs Parlour, run <code>parlour reset-passphrase {link.code}</code>
        </p>
      </details>
    </section>
  );
}

function Cards({ link, view }: { link: RoomLink; view: View }) {
  const { host, live } = view;
  if (!host || !live) {
    return (
      <Notice icon="lock" title="You are signed in as a scorer">
        <p>This room has no game that needs scores typed in.</p>
        <SignOut link={link} />
      </Notice>
    );
  }
  const props = { link, view, host, live };
  return (
    <div class="host-cards">
      <div class="stack">
        <Run {...props}>
          <Projector {...props} />
        </Run>
      </div>
      <div class="stack">
        <Invite {...props} />
        <Players {...props} />
        <Access {...props} />
        <RoomCare {...props} />
      </div>
    </div>
  );
}
