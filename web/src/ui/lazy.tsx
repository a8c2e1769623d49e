// A part of a page whose code is fetched when it is first shown, to keep the first download small.

import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { reloadOnceReachable } from "../startup/reload";
import { withWords } from "../text/catalogue";
import { Button, Notice } from "./basics";
import { words } from "./words/ui";

/** An `unannounced` part shows nothing until it has come. That suits one which comes with a larger part. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>, unannounced?: "unannounced") {
  let Loaded: ComponentType<Props> | undefined;
  /** Fetches the code ahead of need, or when the part is first shown. Never rejects. */
  Lazy.prepare = () =>
    withWords(load()).then(
      (component) => {
        Loaded = component;
        return "loaded" as const;
      },
      () => "failed" as const,
    );
  return Lazy;

  function Lazy(props: Props) {
    const [state, setState] = useState<"loaded" | "failed">();
    useEffect(() => void Lazy.prepare().then(setState), []);
    useEffect(() => (state === "failed" ? reloadOnceReachable() : undefined), [state]);
    if (Loaded) return <Loaded {...props} />;
    if (unannounced) return null;
    if (state !== "failed") return <Notice icon="wait" title={words.loading} />;
    return (
      <Notice icon="offline" title={words.notLoaded}>
        <Button primary label={words.tryAgain} onClick={() => location.reload()} />
      </Notice>
    );
  }
}
