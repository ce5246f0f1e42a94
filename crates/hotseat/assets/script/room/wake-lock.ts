// Keeps the screen on. It is a bundle of its own, and so imports none of the other scripts.
//
// Browsers offer a wake lock on HTTPS and localhost alone. Elsewhere they stay awake for a video that
// plays, so we play NoSleep.js's, which is blank and silent.

import clips from "nosleep.js/src/media.js";

let isWanted = false;
let lock: Promise<WakeLockSentinel | undefined> | undefined;
let video: HTMLVideoElement | undefined;

export function keepAwake(wanted: boolean): void {
  if (wanted === isWanted) return;
  isWanted = wanted;
  update();
}

// Safari allows either way only during a gesture, and a hidden page loses both.
for (const event of ["click", "keydown", "visibilitychange"]) document.addEventListener(event, update);

function update(): void {
  if (!isWanted || document.hidden) letSleep();
  else if (navigator.wakeLock) void takeLock();
  else void playVideo();
}

function letSleep(): void {
  void lock?.then((held) => held?.release());
  lock = undefined;
  video?.pause();
}

async function takeLock(): Promise<void> {
  if (lock) return;
  const asked = navigator.wakeLock.request("screen").catch(() => undefined);
  const forget = (): void => {
    if (lock === asked) lock = undefined;
  };
  lock = asked;
  const held = await asked;
  if (held) held.addEventListener("release", forget);
  else forget();
}

/** With sound it counts even out of sight. Before any gesture it must be muted, and then fill the screen to count. */
async function playVideo(): Promise<void> {
  video ??= makeVideo();
  if (!video.paused && !video.muted) return;
  for (const muted of [false, true]) {
    video.muted = muted;
    video.hidden = !muted;
    try {
      return await video.play();
    } catch {
      if (!isWanted) return;
    }
  }
}

function makeVideo(): HTMLVideoElement {
  const made = document.body.appendChild(document.createElement("video"));
  made.src = made.canPlayType('video/mp4; codecs="avc1.42E01E, mp4a.40.2"') ? clips.mp4 : clips.webm;
  made.playsInline = true;
  made.disableRemotePlayback = true;
  made.setAttribute("aria-hidden", "true");
  made.style.cssText = "position:fixed;top:0;left:0;width:100%;height:100%;z-index:-1;opacity:0;pointer-events:none";
  // Safari sleeps through a video that loops, so this one is wound back instead.
  made.addEventListener("timeupdate", () => {
    if (made.currentTime > made.duration / 2) made.currentTime = 0;
  });
  made.addEventListener("ended", update);
  return made;
}
