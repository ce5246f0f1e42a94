// A screen that is only watched would go to sleep. What prevents that is loaded only in a room.

import { find, onShow } from "../screen";

/** Its address, which the build puts in. */
declare const WAKE_LOCK_SCRIPT: string;

let wakeLock: Promise<typeof import("./wake-lock") | undefined> | undefined;

onShow(() => {
  // From the door on, since the tap that joins may be a phone's last for some minutes.
  const isWanted = !!find("#room, #door") && !find("[data-role=phone] #podium");
  if (isWanted) wakeLock ??= import(WAKE_LOCK_SCRIPT).catch(() => undefined);
  void wakeLock?.then((loaded) => loaded?.keepAwake(isWanted));
});
