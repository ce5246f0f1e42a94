// A key presses the button that names it. Keys go by their place, so a Cyrillic layout works too.

import { admits } from "./guard";
import { prefers } from "./preferences";
import { find } from "./screen";

/** What keeps these keys for itself while it has the focus. */
const OWNERS: Record<string, string> = {
  Enter: "input, textarea, button:enabled, a, summary",
  " ": "input, textarea, select, button:enabled, summary",
};

/** Whether a key press is meant for the game, and not for the browser, a field or a dialog. */
export function isForGame(event: KeyboardEvent): boolean {
  // Windows reports AltGr, which some layouts need for brackets, as Ctrl and Alt.
  const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  const owner = OWNERS[event.key] ?? "input, textarea, select";
  return !shortcut && !document.activeElement?.matches(owner) && !find("dialog[open]");
}

document.addEventListener("keydown", (event) => {
  if (event.repeat || event.defaultPrevented || !isForGame(event)) return;
  if (event.key.trim().length === 1 && prefers("no-keys")) return;
  // Where the layout is Latin but not QWERTY, the letter on the key is the one that is meant.
  const code = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  const button = code && find(`[data-key~="${code}"]:not(:disabled)`);
  if (!button) return;
  event.preventDefault();
  if (admits(button)) button.click();
});
