export default {
  quoted: (label: string) => `“${label}”`,
  notNumber: (label: string) => `“${label}” must be a number.`,
  notWhole: (label: string) => `“${label}” must be a whole number.`,
  settings: "a setting",
};
