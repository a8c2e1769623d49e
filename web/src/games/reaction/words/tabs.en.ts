export default { play: "Play", times: "Times" };
