// Several names on one device.

import type { Page } from "@playwright/test";
import { expect, test } from "./support/test";

async function switchTo(page: Page, name: string) {
  await page.goto("/players");
  await page.getByLabel("A new player’s name").fill(name);
  await page.getByRole("button", { name: "Add and switch" }).click();
  await expect(page.locator(".who")).toHaveText(name);
}

test("a PIN saved on Mum's page never locks Kid, whom another tab chose", async ({ page, player, complaints }) => {
  await switchTo(page, "Mum");
  await page.goto("/players/me");
  await switchTo(await page.context().newPage(), "Kid");
  await page.getByLabel("Choose a PIN").fill("0412");
  await player.button("Save the PIN").click();
  await expect(page.locator("#problem")).toContainText("That page was for Mum");
  expect(complaints.splice(0)).toEqual([expect.stringContaining("409")]);
  await player.audit();

  await player.button("Switch back to Mum").click();
  await expect(page.locator("h1")).toHaveText("Mum");
  await page.getByLabel("Choose a PIN").fill("0412");
  await player.button("Save the PIN").click();
  await expect(page.getByText("The PIN is saved.")).toBeVisible();
  await player.button("Remove the PIN").click();
  await expect(page.getByText("The PIN is removed.")).toBeVisible();
  await switchTo(page, "Kid");
});

test("pasted questions go to no other player, and wait for their own", async ({ page, player, complaints }) => {
  await switchTo(page, "Mum");
  await page.goto("/packs");
  await page.locator("#pasted").fill("Two and two?,4,5");
  await switchTo(await page.context().newPage(), "Kid");
  await page.locator("[data-uploads]").click();
  await player.button("Switch back to Mum").click();
  await expect(page.locator("#pasted")).toHaveValue("Two and two?,4,5");
  expect(complaints.splice(0)).toEqual([expect.stringContaining("409")]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test("today's five say that one name a device is ranked", async ({ page, player: _ }) => {
    await page.goto("/today");
    await expect(page.getByText("The first name to play on a device")).toBeInViewport();
  });
});
