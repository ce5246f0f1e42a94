import { test } from "./support/room";
import { expect } from "./support/test";

const isOnScreen = (part) => expect(part).toBeInViewport({ ratio: 0.99 });

test("fifteen long prizes leave the options on the big screen, and a low one never scrolls", async ({ hall }) => {
  const host = await hall.laptop({ viewport: { width: 1920, height: 1080 } });
  const { page } = host;
  await page.goto("/host");
  await page.getByRole("link", { name: "Plan a show" }).click();
  await page.locator("[name=game]").first().selectOption("millionaire");
  const prizes = Array.from({ length: 15 }, (_, rung) => `A weekend away for ${rung + 2} people`);
  await page.locator("[name=prizes]").first().fill(prizes.join("\n"));
  await host.button("Open the room").click();
  await host.next();
  await host.next();
  await hall.read();
  await expect(page.locator(".shrunk")).toHaveCount(0);

  for (const height of [1080, 560]) {
    await page.setViewportSize({ width: 1920, height });
    for (const part of [host.options.last(), page.locator("#next"), page.locator(".ladder li").last()])
      await isOnScreen(part);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  }
  await expect(page.locator(".shrunk")).toHaveCount(1);
});
