// A seated player: who they are and the time above, the game's tabs, and their move below.

import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { RoomLink, View } from "../../net/room-link";
import { Icon } from "../../ui/icon";
import { Name, Notice, OfflineBanner } from "../../ui/parts";
import { type TabLabel, TabPanel, Tabs } from "../../ui/tabs";
import { Connecting } from "../frame";
import { phoneParts } from "./parts";

const WAITING: TabLabel = { id: "waiting", label: "Room", icon: "wait" };
const ADMIN: TabLabel = { id: "admin", label: "Admin", icon: "lock" };

export function Playing({ link, view, onRename }: { link: RoomLink; view: View; onRename: () => void }) {
  const { game } = view.room;
  const { seat } = view.me;
  const part = game && phoneParts[game.type];
  const props = game && { link, view, game };
  const { tab: followed, moment } = part && props ? part.follow(props) : { tab: WAITING.id, moment: "" };

  const [chosen, setChosen] = useState(followed);
  // A host who is busy in Admin is left there.
  useLayoutEffect(() => setChosen((tab) => (tab === ADMIN.id ? tab : followed)), [followed, moment]);
  const tabs = [...(part?.tabs ?? [WAITING]), ADMIN];
  const current = tabs.some(({ id }) => id === chosen) ? chosen : followed;
  const Panel = part?.tabs.find(({ id }) => id === current)?.Panel;

  return (
    <div class="app" data-game={game?.type}>
      <OfflineBanner online={link.online.value} />
      <header class="app-bar">
        <h1>
          <button type="button" class="who" onClick={onRename}>
            <Name>{seat?.name ?? ""}</Name>
            <Icon name="edit" />
            <span class="unseen">Change name</span>
          </button>
        </h1>
        {part && props && <part.Clock {...props} />}
      </header>
      <main>
        {seat && seat.shownAs !== seat.name && (
          <p class="held-name">Others see you as {seat.shownAs} until the host approves your name.</p>
        )}
        <TabPanel id={current}>
          {current === ADMIN.id ? (
            <AdminTab code={link.code} />
          ) : Panel && props ? (
            <Panel key={props.game.id} {...props} />
          ) : (
            <Notice icon="check" title="You’re in!">
              <p>The host is choosing a game.</p>
            </Notice>
          )}
        </TabPanel>
        {part && props && <part.Status {...props} />}
        <Tabs tabs={tabs} current={current} onChoose={setChosen} />
      </main>
    </div>
  );
}

/** Few players ever open it, so its code is fetched only then. */
function AdminTab({ code }: { code: string }) {
  const [loaded, setLoaded] = useState<{ Admin: ComponentType<{ code: string }> } | "failed">();
  useEffect(() => {
    import("../host/page").then(setLoaded, () => setLoaded("failed"));
  }, []);
  if (loaded !== "failed") return loaded ? <loaded.Admin code={code} /> : <Connecting />;
  return (
    <Notice icon="offline" title="Admin could not be loaded">
      <button type="button" class="button" onClick={() => location.reload()}>
        Reload the page
      </button>
    </Notice>
  );
}
