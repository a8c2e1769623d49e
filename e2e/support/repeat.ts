/** How often a fault is repeated: once in the ordinary tests, and more under `scripts/soak`. */
export const REPEATS = Number(process.env.SOAK_REPEATS ?? 1);
