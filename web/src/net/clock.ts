// The server's time, as well as this device can tell. The device's own wall clock plays no part.

import { signal } from "@preact/signals";

interface Sample {
  offset: number;
  roundTrip: number;
}

const KEPT_SAMPLES = 8;
const TICK_MS = 100;

let samples: Sample[] = [];
let offset = Date.now() - performance.now();

/** Server time. Whatever reads it is drawn again ten times a second. */
export const serverTime = signal(Date.now());

function tick(): void {
  serverTime.value = performance.now() + offset;
}

setInterval(tick, TICK_MS);

/** Adds a reading of the server's clock, requested at `sentAt`. The one with the shortest round trip is used. */
export function addSample(sentAt: number, reading: number): void {
  const roundTrip = performance.now() - sentAt;
  const sample = { offset: reading - sentAt - roundTrip / 2, roundTrip };
  // If two readings disagree, a clock has jumped or slept, so the older one is dropped.
  const agrees = (old: Sample) => Math.abs(old.offset - sample.offset) <= (old.roundTrip + roundTrip) / 2 + 2;
  samples = [...samples.filter(agrees), sample].slice(-KEPT_SAMPLES);
  offset = samples.reduce((best, next) => (next.roundTrip < best.roundTrip ? next : best)).offset;
  tick();
}
