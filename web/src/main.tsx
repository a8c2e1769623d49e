// Picks the page for the address. Only the phone's is in the first download.

import "./ui/theme.css";
import "./ui/components.css";
import "./ui/scores.css";
import "./room/layout.css";
import { type ComponentChild, render } from "preact";
import { ChallengeToast, listenForChallenges } from "./duels/challenges";
import { anyLink, onEveryLink } from "./net/link";
import { Phone } from "./room/phone/page";
import { checkAddress, failStartup, isStarting, setStartupState } from "./startup/state";
import { keepMemoryAcrossLinks } from "./storage/storage";
import { withWords } from "./text/catalogue";
import { language } from "./text/language";
import { codeInPath, plainCode } from "./text/typed";
import { allowBrowserTranslation } from "./ui/browser-translation";
import { guardAgainstDoubleTaps } from "./ui/double-tap";
import { applyTheme } from "./ui/theme";

/** A page that has no connection by now asks whether it is being refused. */
const CONNECTED_WITHIN_MS = 2000;
const CODE_IN_LINK = /\/(?:r|duel)\/([a-z]{6})/i;
const LINKS_TO_PAGES = "a[href^='/r/'], a[href^='/duel'], a[href='/']";

async function page(): Promise<ComponentChild> {
  const play = /^\/play(?:\/([^/]+))?\/?$/i.exec(location.pathname);
  if (play) {
    const { TeamPage } = await import("./room/phone/team-page");
    const query = new URLSearchParams(location.search);
    // Scanning another card may change only the part after the #, which loads nothing by itself.
    addEventListener("hashchange", () => location.reload());
    return (
      <TeamPage
        room={plainCode(query.get("room") ?? "") || undefined}
        code={codeInPath(location.hash.slice(1) || (play[1] ?? query.get("code") ?? "")) || undefined}
      />
    );
  }
  const duel = /^\/duel(?:\/([^/]+))?\/?$/i.exec(location.pathname);
  if (duel) {
    const { DuelsPage } = await import("./duels/page");
    return <DuelsPage code={duel[1] && codeInPath(duel[1])} />;
  }
  const [, typed, kind] = /^\/r\/([^/]+)(?:\/(screen|host|print|scores|cards))?\/?$/i.exec(location.pathname) ?? [];
  if (!typed) {
    const [{ Home }, { DuelsTile }] = await Promise.all([import("./room/home/page"), import("./duels/home-tile")]);
    return <Home lost={location.pathname !== "/"} codeInLink={CODE_IN_LINK} tiles={<DuelsTile />} />;
  }
  const code = codeInPath(typed);
  switch (kind?.toLowerCase()) {
    case "screen": {
      const { Screen } = await import("./room/screen/page");
      return <Screen code={code} />;
    }
    case "print": {
      const { Poster } = await import("./room/print/poster");
      return <Poster code={code} />;
    }
    case "scores": {
      const { ScoresPage } = await import("./room/scoreboard/page");
      return <ScoresPage code={code} />;
    }
    case "cards": {
      const { CardsPage } = await import("./room/print/team-cards");
      return <CardsPage code={code} />;
    }
    case "host": {
      const { HostPage } = await import("./room/host/page");
      return <HostPage code={code} />;
    }
    default:
      return <Phone code={code} notARoom={`/duel/${code}`} />;
  }
}

function show(content: ComponentChild): void {
  const root = document.getElementById("page");
  // The stylesheet may have been lost meanwhile.
  if (!root || !isStarting()) return;
  // A page that is projected or printed is nobody's own.
  const personal = !/\/(screen|print|scores|cards)\/?$/i.test(location.pathname);
  render([content, personal && <ChallengeToast key="challenge" />], root);
  setStartupState("running");
  setTimeout(() => anyLink()?.online.value || checkAddress(), CONNECTED_WITHIN_MS);
}

if (isStarting()) {
  document.documentElement.lang = language;
  applyTheme();
  allowBrowserTranslation();
  guardAgainstDoubleTaps();
  keepMemoryAcrossLinks(LINKS_TO_PAGES);
  onEveryLink(listenForChallenges);
  // A page that throws while it is first drawn has failed too. Once it runs, `fail` does nothing.
  withWords(page()).then(show, failStartup).finally(failStartup);
}
