// Stores small values on this device. Storage can be missing, throw or be cleared, so they are also kept in memory.
//
// Where nothing can be stored, the values are copied into the tab's history, which survives a reload.

const memory = new Map<string, string>(history.state?.memory);
const stores = [() => localStorage, () => sessionStorage];

export function getStored(key: string): string | undefined {
  for (const store of stores) {
    try {
      const value = store().getItem(`parlour.${key}`);
      if (value !== null) return value;
    } catch {
      // Try the next.
    }
  }
  return memory.get(key);
}

/** `undefined` forgets the key. */
export function setStored(key: string, value: string | undefined): void {
  if (value === undefined) memory.delete(key);
  else memory.set(key, value);
  let kept = value === undefined;
  for (const store of stores) {
    try {
      if (kept || value === undefined) store().removeItem(`parlour.${key}`);
      else store().setItem(`parlour.${key}`, value);
      kept = true;
    } catch {
      // Try the next.
    }
  }
  if (!kept || history.state?.memory) copyToHistory();
}

function copyToHistory(): void {
  try {
    history.replaceState({ ...history.state, memory: [...memory] }, "");
  } catch {
    // Safari refuses when this is done too often, and the next copy makes up for it.
  }
}

/** Whether what was remembered under this key will still be there after the tab is closed. */
export function isPersisted(key: string): boolean {
  try {
    return localStorage.getItem(`parlour.${key}`) === memory.get(key);
  } catch {
    return false;
  }
}

/** Goes to another of our pages, keeping the values that could not be stored. An ordinary link would lose them. */
export function goTo(path: string): void {
  if (history.state?.memory) {
    history.replaceState({ memory: [...memory] }, "", path);
    location.reload();
  } else location.assign(path);
}

/** Makes every link that matches `selector` use `goTo`. */
export function keepMemoryAcrossLinks(selector: string): void {
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest(selector);
    if (!link || link.hasAttribute("target") || !history.state?.memory) return;
    event.preventDefault();
    goTo(link.getAttribute("href") ?? "/");
  });
}

/** A list that `setStoredList` stored. One that cannot be read is empty. */
export function getStoredList<Item>(key: string): Item[] {
  try {
    const list: unknown = JSON.parse(getStored(key) ?? "[]");
    return Array.isArray(list) ? list : [];
  } catch {
    return [];
  }
}

export function setStoredList(key: string, list: unknown[]): void {
  setStored(key, list.length > 0 ? JSON.stringify(list) : undefined);
}
