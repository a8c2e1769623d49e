// The host's controls: as a page of their own, and as the Admin tab of a player's.

import "./host.css";
import { useState } from "preact/hooks";
import { editsOf } from "../../net/edits";
import type { RoomLink } from "../../net/room-link";
import { Unsaved } from "../../ui/editing";
import { Field, Form } from "../../ui/form";
import { Name, OfflineBanner, usePageTitle } from "../../ui/parts";
import { type TabLabel, TabPanel, Tabs } from "../../ui/tabs";
import { Connecting, Doorway, Gone } from "../frame";
import { phoneParts } from "../phone/parts";
import { isBetweenGames, UpNext } from "../up-next";
import { useRoom } from "../use-room";
import { Sections } from "./sections";
import { words } from "./words/host";

const ADMIN = "admin";

const sendEdits = (link: RoomLink) => editsOf(link).allSent();

export function HostPage({ code }: { code: string }) {
  const link = useRoom(code, "room:host");
  const [chosen, setChosen] = useState(ADMIN);
  const view = link.view.value;
  usePageTitle(view && words.hostingTitle(view.room.title));
  if (!view) {
    return (
      <Doorway online={link.online.value}>
        <h1>{words.hostRoom(code)}</h1>
        <Gate link={link} />
      </Doorway>
    );
  }

  const { game } = view.room;
  const part = game && phoneParts[game.type];
  const gameTabs = (game?.status !== "coming" && part?.tabs.slice(1)) || [];
  const admin: TabLabel = { id: ADMIN, label: words.adminTab, icon: "lock" };
  const tab = gameTabs.find(({ id }) => id === chosen);
  return (
    <div class="app host-page" data-game={game?.type}>
      <OfflineBanner online={link.online.value} />
      <header class="app-bar">
        <h1>
          <Name>{view.room.title}</Name>
        </h1>
        {isBetweenGames(view) ? (
          <UpNext view={view} />
        ) : (
          part && game && <part.Clock link={link} view={view} game={game} />
        )}
      </header>
      <main>
        <TabPanel id={tab?.id ?? ADMIN}>
          {tab && game ? <tab.Panel link={link} view={view} game={game} /> : <Sections link={link} view={view} />}
          <Unsaved link={link} />
        </TabPanel>
        <div hidden={gameTabs.length === 0}>
          <Tabs tabs={[admin, ...gameTabs]} current={tab?.id ?? ADMIN} onChoose={setChosen} />
        </div>
      </main>
    </div>
  );
}

/** It opens a second connection, so that the first stays a player's. */
export function Admin({ code }: { code: string }) {
  const link = useRoom(code, "room:host", sendEdits);
  const view = link.view.value;
  if (!view) return <Gate link={link} />;
  return (
    <>
      <Sections link={link} view={view} />
      <Unsaved link={link} />
    </>
  );
}

export function Gate({ link }: { link: RoomLink }) {
  const [passphrase, setPassphrase] = useState("");
  const [name, setName] = useState("");
  const outside = link.outside.value;
  if (!outside) return <Connecting />;
  if (link.isGone) return <Gone link={link} />;
  return (
    <section class="card stack gate">
      <h2>{"left" in outside ? words.signedOut : words.forStaff}</h2>
      <Form submit={words.takeControl} onSubmit={() => link.enter({ passphrase, name: name.trim() || undefined })}>
        <Field
          label={words.passphrase}
          hint={words.passphraseHint}
          secret
          focused
          value={passphrase}
          onText={setPassphrase}
        />
        <Field label={words.nameForLog} placeholder={words.optional} value={name} onText={setName} />
      </Form>
      <details>
        <summary>{words.lostPassphrase}</summary>
        <p class="soft">{words.runToReset(<code>parlour reset-passphrase {link.code}</code>)}</p>
      </details>
    </section>
  );
}
