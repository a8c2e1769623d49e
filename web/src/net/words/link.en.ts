export default {
  noAnswer: "The server is not answering. Check the Wi-Fi, then try again.",
};
