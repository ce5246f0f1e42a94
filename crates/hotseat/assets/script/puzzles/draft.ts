// What the player has built and not yet sent. It outlives a reload, and two tabs share it.

import { recall, remember } from "../memory";
import { find, prefersStillness, type Showing } from "../screen";

/** For a browser that keeps nothing. */
const unsaved = new Map<string, string>();

/** How many plays of one puzzle keep their drafts, since each may be open in a tab of its own. */
const PLAYS_KEPT = 8;

export class Draft<T> {
  private readonly key: string;
  private readonly play = find("[data-play]")?.dataset.play;

  constructor(
    puzzle: string,
    private readonly blank: T,
  ) {
    this.key = `drafts-${puzzle}`;
  }

  read(): T {
    return this.all().find(([play]) => play === this.play)?.[1] ?? this.blank;
  }

  write(value: T): void {
    const others = this.all().filter(([play]) => play !== this.play);
    const text = JSON.stringify([[this.play, value], ...others].slice(0, PLAYS_KEPT));
    unsaved.set(this.key, text);
    remember("local", this.key, text);
  }

  private all(): [play: string, value: T][] {
    return JSON.parse(recall("local", this.key) ?? unsaved.get(this.key) ?? "[]") as [string, T][];
  }
}

/** Milliseconds until the clock on the page runs out, if it has one. */
export function timeLeft({ receivedAt }: Showing): number {
  return receivedAt + Number(find("[data-time-left]")?.dataset.timeLeft ?? Infinity) - performance.now();
}

/** Shows that a tap or a key did nothing. */
export function refuse(element: HTMLElement): void {
  if (!prefersStillness()) element.animate({ transform: ["translateX(-4px)", "translateX(4px)", "none"] }, 150);
}

// A tap leaves the focus where it was, so that Enter still hands in and doesn't tap again.
document.addEventListener("mousedown", (event) => {
  if (event.target instanceof Element && event.target.closest(".keypad, #tray, .slot, #erase, #keep, #kept, #check"))
    event.preventDefault();
});

const HOLD_MS = 500;
let hold: number | undefined;

// Holding the erase button clears the board.
document.addEventListener("pointerdown", ({ target, button }) => {
  clearTimeout(hold);
  if (!button && target instanceof Element && target.closest("#erase"))
    hold = setTimeout(() => find("#clear")?.click(), HOLD_MS);
});
document.addEventListener("pointerup", () => clearTimeout(hold));
document.addEventListener("pointercancel", () => clearTimeout(hold));
