import { expect, test } from "./support/test";

test("an unsaved plan outlasts a reload and a closed tab, until it is saved", async ({ page, player }) => {
  const rounds = page.locator(".planned");
  const planAShow = async () => {
    await page.goto("/host");
    await page.getByRole("link", { name: "Plan a show" }).click();
  };
  await planAShow();
  await player.button("Add a round").click();
  await expect(rounds).toHaveCount(6);
  await page.getByLabel("Title").fill("Петок");
  await rounds.last().locator("[name=game]").selectOption("millionaire");
  await rounds.last().locator("[name=prizes]").fill("tea\ncake*\na day off");
  await page.getByLabel("No points for speed").check();

  for (const comeBack of [() => page.reload(), planAShow]) {
    await comeBack();
    await expect(page.locator(".restored")).toBeVisible();
    await expect(rounds).toHaveCount(6);
    await expect(page.getByLabel("Title")).toHaveValue("Петок");
    await expect(rounds.last().locator("[name=prizes]")).toHaveValue("tea\ncake*\na day off");
    await expect(page.getByLabel("No points for speed")).toBeChecked();
  }
  await player.pass(1000);
  await player.button("Save").click();
  await expect(page.getByRole("link", { name: "Петок" })).toBeVisible();
  await planAShow();
  await expect(rounds).toHaveCount(5);
  await expect(page.locator(".restored")).toBeHidden();
});

test("a fault is shown at its field, and a hidden field doesn't block Save", async ({ page, player, complaints }) => {
  await page.goto(`/host/plans/${crypto.randomUUID()}`);
  const round = page.locator(".planned").first();
  await round.locator("[name=count]").fill("500");
  await player.button("Save").click();
  await expect(round.locator("#trouble")).toBeFocused();
  await expect(round.locator("#trouble")).toBeInViewport();
  await player.audit();
  expect(complaints.splice(0)).toEqual([expect.stringContaining("422")]);

  await round.locator("[name=game]").selectOption("code");
  await player.pass(1000);
  await player.button("Save").click();
  await expect(page).toHaveURL("/host");
});
