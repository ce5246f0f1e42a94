// Tiles slide at once, and the slides follow to the server, as many at a time as have gathered.

import { isForGame } from "../keys";
import { find, onShow } from "../screen";
import { play } from "../sound";
import { say } from "../speech";
import { Draft, refuse, timeLeft } from "./draft";
import { Grid } from "./grid";

/** The slides that the server may not have yet, and how many it had before them. */
interface Unsent {
  after: number;
  slides: number[];
}

const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const SWIPE_PX = 22;
const MOST_AT_ONCE = 500;

/** Outside the page's lifetime, since a reply may come in mid-swipe. */
let touch: { x: number; y: number; swiped: boolean } | undefined;

onShow((showing) => {
  const [element, send] = [find("#grid"), find<HTMLButtonElement>("#send-slides")];
  if (!element || !send) return;
  const grid = new Grid(element);
  const made = Number(element.dataset.made);
  const draft = new Draft<Unsent>("tiles", { after: made, slides: [] });
  const slides: number[] = [];

  // After a refusal, the server's board is the one to go on from.
  const unsent = find("#notice") ? [] : draft.read().slides.slice(made - draft.read().after);
  for (const tile of unsent) if (grid.slide(tile, false)) slides.push(tile);

  function sync(): void {
    draft.write({ after: made, slides });
    find("#moves-made")?.replaceChildren(String(made + slides.length));
    if (!send || !slides.length) return;
    // While a move is on its way this does nothing, and its reply brings us here again.
    send.value = JSON.stringify({ slide: slides.slice(0, MOST_AT_ONCE) });
    send.click();
  }

  function slide(tile: number): boolean {
    if (grid.isSolved() || timeLeft(showing) <= 0 || !grid.slide(tile, true)) return false;
    slides.push(tile);
    play("tap");
    const gap = find("#grid .gap");
    say(`${tile}. ${gap?.textContent}: ${gap?.getAttribute("aria-description")}`);
    sync();
    return true;
  }

  function swipe({ clientX, clientY, buttons }: PointerEvent): void {
    if (!touch || touch.swiped || !buttons) return;
    const [right, down] = [clientX - touch.x, clientY - touch.y];
    if (Math.hypot(right, down) < SWIPE_PX) return;
    touch.swiped = true;
    const sideways = Math.abs(right) > Math.abs(down);
    slide(grid.tileGoing(sideways ? Math.sign(right) : 0, sideways ? 0 : Math.sign(down)));
  }

  function press(event: KeyboardEvent): void {
    const way = ARROWS[event.key];
    if (!way || !isForGame(event)) return;
    event.preventDefault();
    slide(grid.tileGoing(...way));
  }

  function begin({ clientX, clientY }: PointerEvent): void {
    touch = { x: clientX, y: clientY, swiped: false };
  }

  const { signal } = showing;
  for (const [cell, button] of grid.cells.entries()) {
    // A click with no detail comes from the keyboard, and so never ends a swipe.
    const tap = ({ detail }: MouseEvent): unknown =>
      (detail && touch?.swiped) || slide(grid.tileIn(cell)) || refuse(button);
    button.addEventListener("click", tap, { signal });
  }
  element.addEventListener("pointerdown", begin, { signal });
  element.addEventListener("pointermove", swipe, { signal });
  document.addEventListener("keydown", press, { signal });
  // After the other listeners, one of which may open a room's socket.
  queueMicrotask(sync);
});
