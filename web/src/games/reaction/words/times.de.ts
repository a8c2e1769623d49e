import type en from "./times.en";

export default {
  noTimes: "Noch keine Zeiten",
  noTimesNote: "Nach jeder Runde siehst du, wer schneller wird.",
  byRound: "Zeiten je Runde",
  milliseconds: "Millisekunden in Runde",
  miss: {
    false_start: "zu früh",
    timed_out: "zu spät",
  },
} satisfies typeof en;
