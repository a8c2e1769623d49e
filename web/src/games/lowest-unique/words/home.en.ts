export default {
  name: "Lowest Unique Number",
  pitch: "Everyone picks at once. Go low, but be the only one.",
};
