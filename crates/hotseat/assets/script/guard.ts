// Drops a second tap, or a late key, that would act on a screen which its player has had no time to see.

import { forget, recall, remember } from "./memory";
import { find, onShow } from "./screen";

/** Longer than a slow double tap, and shorter than reading anything. */
const SETTLING_MS = 500;
const SAME_SPOT_PX = 60;
/** Composing an answer never waits. Handing it in needs something composed, so it need not either. */
const UNGUARDED = "#rack *, #symbols *, #tray *, #grid *, .slot, #erase, #clear, #keep, #kept, #hand-in, #mute";

/** A key is at 0, 0. */
type Press = [at: number, x: number, y: number];

let changedAt = 0;
let lastScreen: string | undefined;

/** By the date, since a link's second tap lands on another page, with another `performance`. */
function isRecent(at: number): boolean {
  const age = Date.now() - at;
  return age >= 0 && age < SETTLING_MS;
}

export function noteChange(): void {
  changedAt = Date.now();
}

/** Whether a press of this control may act. */
export function admits(control: Element, x = 0, y = 0): boolean {
  if (control.matches(UNGUARDED)) return true;
  const [lastAt, lastX, lastY] = JSON.parse(recall("session", "press") ?? "[0, -99, -99]") as Press;
  // A game changes by itself, so there any press can be late. Elsewhere only a repeated one can.
  const mayBeUnmeant = find("[data-moment]") || Math.hypot(x - lastX, y - lastY) < SAME_SPOT_PX;
  const isTooSoon = mayBeUnmeant && (isRecent(changedAt) || isRecent(lastAt));
  // A key that is dropped starts the wait again, since someone may be typing on.
  if (!isTooSoon || !(x || y)) remember("session", "press", JSON.stringify([Date.now(), x, y]));
  return !isTooSoon;
}

// On the window and in the capture phase, so that no other listener comes first.
addEventListener(
  "click",
  (event) => {
    const control = event.target instanceof Element && event.target.closest("a, button, summary");
    if (!event.isTrusted || !control || admits(control, event.clientX, event.clientY)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  { capture: true },
);

// Whoever has typed or picked something since has seen the screen.
addEventListener("input", () => forget("session", "press"));

onShow(() => {
  const { moment, screen = moment } = find("[data-moment]")?.dataset ?? {};
  if (!screen || screen !== lastScreen) noteChange();
  lastScreen = screen;
});
