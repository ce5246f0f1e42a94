// What a room's screen does between two frames.

import { after, find, findAll, onShow, prefersStillness } from "../screen";
import { sayNews } from "../speech";

/** Further than this, a row would come from off the screen. */
const LONGEST_CLIMB = 8;

let shownStandings: HTMLElement | null = null;

// Answers open after a moment to read the question.
onShow(({ receivedAt, signal }) => {
  const opensIn = find("[data-opens-in]")?.dataset.opensIn;
  if (!opensIn) return;
  const options = findAll<HTMLButtonElement>(".option:enabled");
  for (const option of options) option.disabled = true;
  after(receivedAt + Number(opensIn) - performance.now(), signal, () => {
    for (const option of options) option.disabled = false;
    find("#room")?.removeAttribute("data-opens-in");
    sayNews();
  });
});

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.dataset.filters)) return;
  const wanted = target.value.trim().toLowerCase();
  for (const choice of findAll(target.dataset.filters))
    choice.hidden = !choice.textContent.toLowerCase().includes(wanted);
});

// Each row slides from where it stood before the round.
onShow(() => {
  const standings = find("#standings");
  if (standings && standings !== shownStandings && !prefersStillness()) {
    for (const row of findAll("[data-rose]", standings)) {
      const places = Math.max(-LONGEST_CLIMB, Math.min(Number(row.dataset.rose), LONGEST_CLIMB));
      const timing = { duration: 900, delay: 500, easing: "ease-in-out", fill: "backwards" } as const;
      row.animate({ transform: [`translateY(${places * 112}%)`, "none"] }, timing);
    }
  }
  shownStandings = standings;
});

// The control that had the focus may have gone with the last screen, or out of sight.
onShow(({ isFrame }) => {
  if (isFrame && document.activeElement?.matches("body, :disabled"))
    find("#next, .question")?.focus({ preventScroll: true });
  find(".host-bar :focus-visible")?.scrollIntoView({ block: "nearest" });
});

// A click leaves the focus where it was, so that the space bar still moves on.
document.addEventListener("mousedown", (event) => {
  if (event.target instanceof Element && event.target.closest(".room:is(.big, .remote) button")) event.preventDefault();
});
