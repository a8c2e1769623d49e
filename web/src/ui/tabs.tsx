// A bar of tabs, and the panel that it controls.

import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icon";

export interface TabLabel {
  id: string;
  label: string;
  icon: IconName;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs(props: { tabs: TabLabel[]; current: string; onChoose: (id: string) => void }) {
  const { tabs, current, onChoose } = props;
  function step(event: KeyboardEvent) {
    const by = STEPS[event.key];
    const next = by && tabs[(tabs.findIndex(({ id }) => id === current) + by + tabs.length) % tabs.length];
    if (!next) return;
    onChoose(next.id);
    document.getElementById(`tab-${next.id}`)?.focus();
  }
  return (
    <div class="tabs" role="tablist" onKeyDown={step}>
      {tabs.map(({ id, label, icon }) => (
        <button
          key={id}
          id={`tab-${id}`}
          type="button"
          role="tab"
          aria-selected={id === current}
          tabIndex={id === current ? 0 : -1}
          onClick={() => onChoose(id)}
        >
          <Icon name={icon} />
          {label}
        </button>
      ))}
    </div>
  );
}

export function TabPanel({ id, children }: { id: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div key={id} class="tab-panel" role="tabpanel" aria-labelledby={`tab-${id}`} tabIndex={0}>
      {children}
    </div>
  );
}
