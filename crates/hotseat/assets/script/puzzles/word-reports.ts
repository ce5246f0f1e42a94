// Tells the administrator of a word that the dictionary lacks, without redrawing the game.

import { request } from "../request";
import { findAll, onClick, onShow } from "../screen";

/** Each screen draws its buttons afresh, and they are to stay pressed. */
const reported = new Set<string | undefined>();

function thank(): void {
  for (const button of findAll<HTMLButtonElement>("[data-word-report]")) {
    if (!reported.has(button.dataset.wordReport)) continue;
    button.disabled = true;
    button.textContent = button.dataset.thanks ?? "";
  }
}

onClick("[data-word-report]", async ({ dataset: { wordReport } }) => {
  const reply = await request("/words/reports", new URLSearchParams(wordReport), new AbortController().signal);
  if (reply?.ok) reported.add(wordReport);
  thank();
});

onShow(thank);
