// Light or dark: as the system is, unless this device has chosen otherwise.

import { effect, signal } from "@preact/signals";
import { getStored, setStored } from "../storage/storage";
import { Button } from "./basics";
import { words } from "./words/ui";

const system = matchMedia("(prefers-color-scheme: light)");
const asSystem = () => (system.matches ? "light" : "dark");
const theme = signal(getStored("theme") ?? asSystem());

export function applyTheme(): void {
  system.addEventListener("change", () => {
    theme.value = getStored("theme") ?? asSystem();
  });
  effect(() => {
    const root = document.documentElement;
    root.dataset.theme = theme.value;
    document
      .querySelector("meta[name=theme-color]")
      ?.setAttribute("content", getComputedStyle(root).getPropertyValue("--glow"));
  });
}

export function ThemeButton() {
  const other = theme.value === "light" ? "dark" : "light";
  function choose() {
    // Going back to the system's theme forgets the choice, so that the page follows the system again.
    setStored("theme", other === asSystem() ? undefined : other);
    theme.value = other;
  }
  return (
    <Button
      icon={other === "light" ? "sun" : "moon"}
      label={other === "light" ? words.lightTheme : words.darkTheme}
      onClick={choose}
    />
  );
}
