// A part of a page whose code is fetched when it is first shown, to keep the first download small.

import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Notice } from "./parts";

export function lazy<Props extends object>(what: string, load: () => Promise<ComponentType<Props>>) {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props: Props) {
    const [state, setState] = useState<"loaded" | "failed">();
    useEffect(() => {
      load().then(
        (component) => {
          Loaded = component;
          setState("loaded");
        },
        () => setState("failed"),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (state !== "failed") return <Notice icon="wait" title="Loading…" />;
    return (
      <Notice icon="offline" title={`${what} could not be loaded`}>
        <button type="button" class="button" onClick={() => location.reload()}>
          Reload the page
        </button>
      </Notice>
    );
  };
}
