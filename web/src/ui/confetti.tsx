// A winner's fanfare and shower of paper. The stylesheet moves the paper, and hides it from those who want less motion.

import "./confetti.css";
import { useEffect } from "preact/hooks";
import { play } from "./sound";

const PIECES = Array.from({ length: 60 }, (_, index) => ({
  "--x": `${(index * 37) % 100}%`,
  "--drift": `${((index * 53) % 21) - 10}vw`,
  "--delay": `${((index * 29) % 17) / 12}s`,
  "--fall": `${2.4 + ((index * 13) % 9) / 5}s`,
}));

export function Confetti() {
  useEffect(() => play("fanfare"), []);
  return (
    <div class="confetti" aria-hidden="true">
      {PIECES.map((style) => (
        <i key={style["--x"]} style={style} />
      ))}
    </div>
  );
}
