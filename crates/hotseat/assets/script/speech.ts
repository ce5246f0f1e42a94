// Tells a screen reader what has appeared without the focus moving to it.

import { find, findAll, onShow } from "./screen";

/** What a sighted player takes in at a glance. */
const NEWS = [
  "#target, #rack, #finale :is(#figure, .unit)",
  "#room :is(.announcement:not([role]), .option.right, .summary, #standing, #standings, #podium, .answers)",
].join();
const KEPT_LINES = 6;

let known: string[] = [];

export function say(text: string | null | undefined): void {
  const speech = find("#speech");
  if (!speech || !text) return;
  speech.appendChild(document.createElement("p")).textContent = text;
  if (speech.children.length > KEPT_LINES) speech.firstChild?.remove();
}

/** Says whatever was not on the last screen. */
export function sayNews(): void {
  // biome-ignore lint/performance/useDomNodeTextContent: It must part the blocks, and leave out what is hidden.
  const read = (element: HTMLElement): string => element.innerText.replace(/\s+/g, " ").trim();
  // The options are one piece of news, so that what 50:50 leaves is said again.
  const shown = [...findAll(NEWS).map(read), findAll(".option:enabled").map(read).join(". ")];
  say(shown.filter((text) => text && !known.includes(text)).join(". "));
  known = shown;
}

// After the other listeners, one of which may lock the options.
onShow(() => queueMicrotask(sayNews));
