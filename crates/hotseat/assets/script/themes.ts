// Previews a theme as the choice changes. The server mixes its colours, and says if it had to nudge them.

import { Idiomorph } from "idiomorph";
import { pause, request } from "./request";
import { find, findAll } from "./screen";

/** Dragging through a colour picker makes far more changes than are worth a request. */
const SETTLE_MS = 80;

let previewing = new AbortController();

document.addEventListener("input", async ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.form?.id !== "themes") return;
  const pickers = findAll<HTMLInputElement>("[type=color]");
  const colours = target.dataset.colours?.split("-");
  // A listed theme fills the pickers as a start for one's own, until there are such.
  if (colours && !find(".colours[data-own]"))
    for (const [index, picker] of pickers.entries()) picker.value = `#${colours[index]}`;

  previewing.abort();
  previewing = new AbortController();
  const { signal } = previewing;
  if (target.type === "color") {
    find(".colours")?.toggleAttribute("data-own", true);
    const own = find<HTMLInputElement>("#own-theme");
    if (own) own.checked = true;
    await pause(SETTLE_MS);
  }
  const query = new URLSearchParams(pickers.map(({ name, value }) => [name, value]));
  if (colours) query.set("theme", target.value);
  const reply = await request(`/settings?${query}`, null, signal);
  const [preview, next] = [find("#preview"), reply && find("#preview", reply.page)];
  if (preview && next) Idiomorph.morph(preview, next);
});
