// A part of a page whose code is fetched when it is first shown, to keep the first download small.

import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { reloadOnceReachable } from "../startup/reload";
import { withWords } from "../text/catalogue";
import { Button, Notice } from "./basics";
import { words } from "./words/ui";

export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props: Props) {
    const [state, setState] = useState<"loaded" | "failed">();
    useEffect(() => {
      withWords(load()).then(
        (component) => {
          Loaded = component;
          setState("loaded");
        },
        () => setState("failed"),
      );
    }, []);
    useEffect(() => (state === "failed" ? reloadOnceReachable() : undefined), [state]);
    if (Loaded) return <Loaded {...props} />;
    if (state !== "failed") return <Notice icon="wait" title={words.loading} />;
    return (
      <Notice icon="offline" title={words.notLoaded}>
        <Button primary label={words.tryAgain} onClick={() => location.reload()} />
      </Notice>
    );
  };
}
