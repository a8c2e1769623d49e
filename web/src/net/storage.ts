// Remembers small values on this device. Storage can be missing, throw or be cleared, so memory stands behind it.

const memory = new Map<string, string>();
const stores = [() => localStorage, () => sessionStorage];

export function recall(key: string): string | undefined {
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
export function remember(key: string, value: string | undefined): void {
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
}

/** A list that `rememberJson` stored. One that cannot be read is empty. */
export function recallJson<Item>(key: string): Item[] {
  try {
    const list: unknown = JSON.parse(recall(key) ?? "[]");
    return Array.isArray(list) ? list : [];
  } catch {
    return [];
  }
}

export function rememberJson(key: string, list: unknown[]): void {
  remember(key, list.length > 0 ? JSON.stringify(list) : undefined);
}
