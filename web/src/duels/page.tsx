// Stand-alone Digit Duel: choosing a name, the lobby, and from there a match.

import "./duels.css";
import { useCallback, useState } from "preact/hooks";
import { Link } from "../net/link";
import { Connecting, EntryPage } from "../room/entry-page";
import { Brand, Name, Notice, OfflineBanner, usePageTitle } from "../ui/basics";
import { Icon } from "../ui/icon";
import { type TabLabel, TabPanel, Tabs } from "../ui/tabs";
import { useListener } from "../ui/use-listener";
import { DuelLeaderboard } from "./leaderboard";
import { type LobbyProps, useProfile } from "./lobby";
import { MatchPage } from "./match-page";
import { Play } from "./play/play";
import { QueueStrip } from "./play/queue";
import { useQueue } from "./play/use-queue";
import { NewProfile } from "./profile/name-form";
import { Profile } from "./profile/profile";
import { words } from "./words/lobby";

const tabs = (): TabLabel[] => [
  { id: "play", label: words.tabs.play, icon: "swords" },
  { id: "leaders", label: words.tabs.leaders, icon: "trophy" },
  { id: "profile", label: words.tabs.profile, icon: "person" },
];

export function DuelsPage({ code: given }: { code: string | undefined }) {
  const [link] = useState(() => new Link());
  const [code, setCode] = useState(given);
  const [answer, refresh] = useProfile(link);
  usePageTitle(words.title);
  // The match opens a second connection. This one stays open until then, so that the player never counts as away.
  const onMatch = useCallback((code: string) => {
    history.pushState(history.state, "", `/duel/${code}`);
    setCode(code);
  }, []);
  useListener("popstate", () => location.reload());
  useListener("pageshow", (event) => event.persisted && location.reload());

  const props = answer?.ok ? { link, profile: answer, refresh, onMatch } : undefined;
  return (
    <div class="duel-page" data-game="duel">
      {props?.profile.named ? (
        code ? (
          <MatchPage code={code} onEntered={() => link.close()} />
        ) : (
          <Lobby key={props.profile.publicId} {...props} />
        )
      ) : (
        <EntryPage online={link.online.value}>
          {props ? (
            <NewProfile {...props} />
          ) : answer && !answer.ok ? (
            <Notice icon="lock" title={words.noDuels}>
              <p>{answer.message}</p>
            </Notice>
          ) : (
            <Connecting />
          )}
        </EntryPage>
      )}
    </div>
  );
}

function Lobby(props: LobbyProps) {
  const [tab, setTab] = useState("play");
  const { link, profile } = props;
  const queue = useQueue(props);
  return (
    <div class="app">
      <OfflineBanner online={link.online.value} />
      <header class="app-bar">
        <a class="duel-home" href="/">
          <Brand />
        </a>
        <h1>
          <span class="unseen">{words.title}: </span>
          <span class="who">
            <Name>{profile.name}</Name>
            <Icon name="trophy" />
            <span class="score">{profile.rating}</span>
          </span>
        </h1>
      </header>
      <main>
        {tab !== "play" && <QueueStrip queue={queue} />}
        <TabPanel id={tab}>
          {tab === "play" ? (
            <Play {...props} queue={queue} />
          ) : tab === "leaders" ? (
            <DuelLeaderboard {...props} />
          ) : (
            <Profile {...props} />
          )}
        </TabPanel>
        <Tabs tabs={tabs()} current={tab} onChoose={setTab} />
      </main>
    </div>
  );
}
