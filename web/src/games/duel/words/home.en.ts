export default {
  name: "Digit Duel tournament",
  pitch: "Pairs race to crack each other’s secret number.",
};
