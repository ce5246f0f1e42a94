// Whatever a page sends says whom the page was drawn for, since another tab may have switched names.

import { find } from "./screen";

export function playerHeaders(): Record<string, string> {
  const player = find("#screen")?.dataset.player;
  return player ? { "Hotseat-Player": player } : {};
}

/** Whether this is the server's refusal of a request that was meant for another player. */
export const saysPlayerChanged = (page: Document): boolean => !!find("#player-changed", page);
