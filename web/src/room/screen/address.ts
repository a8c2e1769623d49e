/** What to type into a phone's browser: the join address without its room. */
export function typedAddress(joinUrl: string): string {
  const { protocol, host } = new URL(joinUrl);
  return protocol === "https:" || /^[\d.:]+$/.test(host) ? host : `http://${host}`;
}
