// A form marked `data-stays` is still under the finger after its reply, whatever has changed above it.

import { onShow } from "./screen";

let held: { id: string; top: number } | undefined;

const topOf = (id: string): number | undefined => document.getElementById(id)?.getBoundingClientRect().top;

function hold(id: string | undefined): void {
  held = id ? { id, top: topOf(id) ?? 0 } : undefined;
}

document.addEventListener("submit", ({ target }) => {
  hold(target instanceof HTMLElement && "stays" in target.dataset ? target.id : undefined);
});
addEventListener("scroll", () => hold(held?.id));

onShow(() => {
  if (held) scrollBy(0, (topOf(held.id) ?? held.top) - held.top);
  held = undefined;
});
