// A page drops a press that comes too soon after the last, or after its screen changed. A test presses
// at once, so time is passed for it.

import type { BrowserContext, Page } from "@playwright/test";

/** Moves the page's date on before each press, as if a person had looked first. Game clocks don't go by it. */
export function lookBeforePressing(context: BrowserContext) {
  return context.addInitScript(() => {
    // Kept across page loads, as the time of the last press is.
    const looked = () => Number(sessionStorage.getItem("looked"));
    let isShifted = false;
    const look = ({ isTrusted }) => {
      if (!isTrusted) return;
      if (!isShifted) {
        const now = Date.now;
        Date.now = () => now() + looked();
        isShifted = true;
      }
      sessionStorage.setItem("looked", String(looked() + Number(sessionStorage.getItem("looks-for") ?? 1000)));
    };
    for (const press of ["click", "keydown"]) addEventListener(press, look, { capture: true });
  });
}

/** Makes these presses each come only a double tap's gap after whatever went before. The page's clock must stand still. */
export async function hastily(page: Page, presses: () => Promise<unknown>) {
  await page.evaluate(() => sessionStorage.setItem("looks-for", "420"));
  await presses();
  await page.evaluate(() => sessionStorage.removeItem("looks-for"));
}
