// The host's controls: as a page of their own, and as the Admin tab of a player's.

import "./host.css";
import "./roster.css";
import { useState } from "preact/hooks";
import { phoneParts } from "../../games/phone-parts";
import { editsOf } from "../../net/edits";
import type { RoomLink } from "../../net/room-link";
import { Name, OfflineBanner, usePageTitle } from "../../ui/basics";
import { Unsaved } from "../../ui/editing";
import { type TabLabel, TabPanel, Tabs } from "../../ui/tabs";
import { EntryPage } from "../entry-page";
import { isBetweenGames, UpNext } from "../up-next";
import { useRoom } from "../use-room";
import { SignIn } from "./access/sign-in";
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
      <EntryPage online={link.online.value}>
        <h1>{words.hostRoom(code)}</h1>
        <SignIn link={link} />
      </EntryPage>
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
  if (!view) return <SignIn link={link} />;
  return (
    <>
      <Sections link={link} view={view} />
      <Unsaved link={link} />
    </>
  );
}
