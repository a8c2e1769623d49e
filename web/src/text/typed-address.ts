/** What to type into a phone's browser: the join address without its room. */
export function typedAddress(joinUrl: string): string {
  const { origin, host } = new URL(joinUrl);
  // A browser would search the web for a bare word.
  return host.includes(".") ? host : origin;
}
