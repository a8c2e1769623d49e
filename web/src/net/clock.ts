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

/** Takes a reading that was asked for at `sentAt` and has just arrived. The quickest one is trusted. */
export function addSample(sentAt: number, reading: number): void {
  const roundTrip = performance.now() - sentAt;
  const sample = { offset: reading - sentAt - roundTrip / 2, roundTrip };
  // If two readings cannot both be true, a clock has jumped or slept, and the older one is void.
  const agrees = (old: Sample) => Math.abs(old.offset - sample.offset) <= (old.roundTrip + roundTrip) / 2 + 2;
  samples = [...samples.filter(agrees), sample].slice(-KEPT_SAMPLES);
  offset = samples.reduce((best, next) => (next.roundTrip < best.roundTrip ? next : best)).offset;
  tick();
}
