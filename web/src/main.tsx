// Picks the page for the address. Only the phone's is in the first download.

import "./ui/theme.css";
import "./ui/parts.css";
import "./ui/scores.css";
import "./room/frame.css";
import { type ComponentChild, render } from "preact";
import { anyLink } from "./net/link";
import { checkAddress, enter, fail, isStarting } from "./net/stage";
import { carryMemoryAlongLinks } from "./net/storage";
import { ChallengeToast } from "./room/challenge";
import { Phone } from "./room/phone/page";
import { withWords } from "./text/catalogue";
import { language } from "./text/language";
import { codeInPath, plainCode } from "./text/typed";
import { guardAgainstDoubleTaps } from "./ui/double-tap";
import { applyTheme } from "./ui/theme";
import { allowTranslation } from "./ui/translation";

/** A page that has no connection by now asks whether it is being refused. */
const CONNECTED_WITHIN_MS = 2000;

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
    const { DuelPage } = await import("./duel/page");
    return <DuelPage code={duel[1] && codeInPath(duel[1])} />;
  }
  const [, typed, kind] = /^\/r\/([^/]+)(?:\/(screen|host|print|scores|cards))?\/?$/i.exec(location.pathname) ?? [];
  if (!typed) {
    const { Home } = await import("./room/home");
    return <Home lost={location.pathname !== "/"} />;
  }
  const code = codeInPath(typed);
  switch (kind?.toLowerCase()) {
    case "screen": {
      const { Screen } = await import("./room/screen/page");
      return <Screen code={code} />;
    }
    case "print": {
      const { Poster } = await import("./room/screen/poster");
      return <Poster code={code} />;
    }
    case "scores": {
      const { ScoresPage } = await import("./room/board/page");
      return <ScoresPage code={code} />;
    }
    case "cards": {
      const { CardsPage } = await import("./room/host/cards");
      return <CardsPage code={code} />;
    }
    case "host": {
      const { HostPage } = await import("./room/host/page");
      return <HostPage code={code} />;
    }
    default:
      return <Phone code={code} />;
  }
}

function show(content: ComponentChild): void {
  const root = document.getElementById("page");
  // The stylesheet may have been lost meanwhile.
  if (!root || !isStarting()) return;
  // A page that is projected or printed is nobody's own.
  const personal = !/\/(screen|print|scores|cards)\/?$/i.test(location.pathname);
  render([content, personal && <ChallengeToast key="challenge" />], root);
  enter("running");
  setTimeout(() => anyLink()?.online.value || checkAddress(), CONNECTED_WITHIN_MS);
}

if (isStarting()) {
  document.documentElement.lang = language;
  applyTheme();
  allowTranslation();
  guardAgainstDoubleTaps();
  carryMemoryAlongLinks();
  // A page that throws while it is first drawn has failed too. Once it runs, `fail` does nothing.
  withWords(page()).then(show, fail).finally(fail);
}
