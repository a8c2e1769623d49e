// Picks the page for the address. Only the phone's is in the first download.

import "./ui/theme.css";
import "./ui/parts.css";
import "./room/frame.css";
import { type ComponentChild, render } from "preact";
import { Home } from "./room/home";
import { Phone } from "./room/phone/page";

async function page(): Promise<ComponentChild> {
  const [, typed, kind] = /^\/r\/([^/]+)(?:\/(screen|host|print))?\/?$/i.exec(location.pathname) ?? [];
  if (!typed) return <Home lost={location.pathname !== "/"} />;
  const code = typed.replace(/%20/g, "").toUpperCase();
  switch (kind?.toLowerCase()) {
    case "screen": {
      const { Screen } = await import("./room/screen/page");
      return <Screen code={code} />;
    }
    case "print": {
      const { Poster } = await import("./room/screen/poster");
      return <Poster code={code} />;
    }
    case "host": {
      const { HostPage } = await import("./room/host/page");
      return <HostPage code={code} />;
    }
    default:
      return <Phone code={code} />;
  }
}

void page().then((content) => render(content, document.body));
