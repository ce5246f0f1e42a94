import { expect, test } from "./support/test";

const PAPER_RED = "rgb(156, 43, 46)";
const PAPER_CREAM = "rgb(255, 248, 238)";
const STUDIO_GOLD = "rgb(255, 200, 61)";

test("a theme is previewed, confirmed, and still there after a restart", async ({ page, player, server }) => {
  await page.goto("/settings");
  await page.getByLabel("Paper").check();
  await expect(page.locator(".preview .button")).toHaveCSS("background-color", PAPER_RED);
  await expect(page.locator(".preview strong")).toHaveCSS("color", PAPER_RED);
  await expect(page.locator(".logo")).toHaveCSS("color", STUDIO_GOLD);
  await player.button("Use this theme").click();
  await expect(page.locator(".logo")).toHaveCSS("color", PAPER_RED);
  await player.audit();

  await server.restart();
  await page.goto("/settings");
  await expect(page.getByLabel("Paper")).toBeChecked();
  await page.goto("/games/sixty");
  const [field, button] = [page.getByLabel("Your name"), player.button("Start the game")];
  await page.mouse.move(0, 0);
  await expect(button).toHaveCSS("background-color", PAPER_RED);
  await expect(button).toHaveCSS("color", PAPER_CREAM);
  for (const property of ["background-color", "color", "border-radius"]) {
    const buttons = await button.evaluate((button, name) => getComputedStyle(button).getPropertyValue(name), property);
    await expect(field).toHaveCSS(property, buttons);
  }
  await button.hover();
  await expect(button).not.toHaveCSS("background-color", PAPER_RED);

  for (const game of ["millionaire", "word", "number", "code", "tiles", "yes-no", "five"]) {
    await player.start(game);
    await expect(page.locator(".title, .figure").first()).toHaveCSS("color", PAPER_RED);
    await player.audit();
  }
});

test("unreadable colours of one's own are nudged, and the page says so", async ({ page, player }) => {
  await page.goto("/settings");
  await page.getByLabel("Background").fill("#f2f2f2");
  await page.getByLabel("Buttons", { exact: true }).fill("#ffd966");
  await page.getByLabel("Text on buttons").fill("#ffffff");
  await player.pass(100);
  await expect(page.getByLabel("My own colours")).toBeChecked();
  await expect(page.getByText("have been adjusted")).toBeVisible();
  await player.button("Use this theme").click();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(242, 242, 242)");
  await expect(page.getByText("have been adjusted")).toBeVisible();
  await player.audit();
  await page.goto("/");
});

test("one's own colours outlast previewing another theme, and using it", async ({ page, player }) => {
  await page.goto("/settings");
  await page.getByLabel("Paper").check();
  await expect(page.getByLabel("Buttons", { exact: true })).toHaveValue("#9c2b2e");
  await page.getByLabel("Buttons", { exact: true }).fill("#003366");
  await player.pass(100);
  await page.getByLabel("Studio").check();
  await expect(page.locator(".preview .button")).toHaveCSS("background-color", STUDIO_GOLD);
  await player.button("Use this theme").click();
  await expect(page.getByText("now has this theme")).toBeVisible();

  await page.reload();
  await page.getByLabel("Paper").check();
  await expect(page.locator(".preview .button")).toHaveCSS("background-color", PAPER_RED);
  await page.getByLabel("My own colours").check();
  await expect(page.locator(".preview .button")).toHaveCSS("background-color", "rgb(0, 51, 102)");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("the preview is in sight whichever theme is tapped", async ({ page, player: _ }) => {
    await page.goto("/settings");
    for (const theme of ["Lagoon", "Chalk", "My own colours"]) {
      await page.getByLabel(theme).tap();
      await expect(page.locator(".preview")).toBeInViewport({ ratio: 1 });
    }
  });
});
