export default {
  noTimes: "No times yet",
  noTimesNote: "After each round, see who is getting faster.",
  byRound: "Times by round",
  milliseconds: "Milliseconds in round",
  miss: {
    false_start: "early",
    timed_out: "late",
  },
};
