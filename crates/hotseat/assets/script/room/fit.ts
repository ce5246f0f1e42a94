// A big screen never scrolls: whatever is too tall for it is shrunk to fit.

import { find, onShow } from "../screen";

/** On a phone the host can scroll, and the text would get too small. */
const NARROWEST_PX = 800;

const page = document.documentElement;

function fit(): void {
  const height = find(".room.big")?.offsetHeight ?? 0;
  page.classList.toggle("shrunk", innerWidth > NARROWEST_PX && height > innerHeight);
  page.style.setProperty("--shrunk", String(innerHeight / height));
}

const observer = new ResizeObserver(fit);
addEventListener("resize", fit);

onShow(() => {
  const room = find(".room.big");
  observer.disconnect();
  if (room) observer.observe(room);
  fit();
});
