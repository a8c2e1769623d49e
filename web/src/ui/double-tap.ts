// Stops a double tap from acting twice. After a tap, an invisible shield covers the spot for a moment, so that a second
// tap reaches neither the same control nor whatever has moved into its place.
//
// A control that is meant to be tapped again at once, such as a key of a keypad, is inside `data-repeats`.

const CONTROLS = "button, a[href], summary, .switch";
/** The longest gap that systems count as a double click. */
const SHIELD_MS = 500;
/** On a slow network the page can change this long after a tap, just as an impatient user taps again. */
const WATCH_MS = 10_000;
/** How far a second tap may stray from the first. */
const SLIP_PX = 12;

const shield = Object.assign(document.createElement("div"), { className: "tap-shield" });
let shieldTimer: number | undefined;
let watchTimer: number | undefined;
let watcher: MutationObserver | undefined;
let lastPress = { control: undefined as Element | undefined, at: 0 };

function raiseShield(): void {
  document.documentElement.append(shield);
  clearTimeout(shieldTimer);
  shieldTimer = window.setTimeout(() => shield.remove(), SHIELD_MS);
}

function cover(control: Element, x: number, y: number): void {
  const box = control.getBoundingClientRect();
  const [left, top] = [Math.min(box.left, x - SLIP_PX), Math.min(box.top, y - SLIP_PX)];
  const [right, bottom] = [Math.max(box.right, x + SLIP_PX), Math.max(box.bottom, y + SLIP_PX)];
  shield.style.cssText = `left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px`;
}

const isRepeated = (control: Element) => control.closest("[data-repeats]") !== null;

/**
 * Raises the shield again if another control or another label appears at the spot. A control in `data-repeats` may
 * change its label, since it may have to be pressed at that very moment.
 */
function watch(control: Element, x: number, y: number): void {
  const label = control.textContent;
  watcher?.disconnect();
  watcher = new MutationObserver(() => {
    const top = document.elementsFromPoint(x, y).find((element) => element !== shield);
    const now = top?.closest(CONTROLS);
    if (!now || (now === control && (now.textContent === label || isRepeated(now)))) return;
    raiseShield();
    watcher?.disconnect();
  });
  watcher.observe(document.body, { childList: true, subtree: true });
  clearTimeout(watchTimer);
  watchTimer = window.setTimeout(() => watcher?.disconnect(), WATCH_MS);
}

function onClick(event: MouseEvent): void {
  const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  if (!control) return;
  const repeats = isRepeated(control);
  if (event.detail > 0) {
    cover(control, event.clientX, event.clientY);
    if (repeats) shield.remove();
    else raiseShield();
    watch(control, event.clientX, event.clientY);
  } else if (!repeats && control === document.activeElement) {
    // A key has no place on the screen. Pressed twice or held down, it clicks the same control again.
    const again = control === lastPress.control && event.timeStamp - lastPress.at < SHIELD_MS;
    lastPress = { control, at: event.timeStamp };
    if (!again) return;
    event.preventDefault();
    event.stopPropagation();
  }
}

export function guardAgainstDoubleTaps(): void {
  // The focus stays where the first tap put it.
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  addEventListener("click", onClick, { capture: true });
}
