// Applies a `view:update` that holds only what has changed.

/** A key that ends in a full stop holds a patch for that field. Undefined if the patch does not fit. */
export function patched<Value>(value: Value, patch: object): Value | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  const next: Record<string, unknown> = { ...(value as object) };
  for (const [key, change] of Object.entries(patch)) {
    const field = key.replace(/\.$/, "");
    next[field] = field === key ? change : patched(next[field], change);
    if (next[field] === undefined) return undefined;
  }
  return next as Value;
}
