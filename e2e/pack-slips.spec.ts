// A maker who hurries, or whose sign-in or connection gives out, loses nothing.

import type { Page, Route } from "@playwright/test";
import { expect, test } from "./support/test";

const A_SIGN_IN_MS = 12 * 3_600_000;
const PASSWORD = "correct horse";

async function preview(page: Page, questions: number) {
  const rows = Array.from({ length: questions }, (_, number) => `Question ${number}?,a,b,c,d,A`);
  const buffer = Buffer.from(["Question,A,B,C,D,Correct", ...rows].join("\n"));
  await page.goto("/packs");
  await page.getByLabel("Drop a question file").setInputFiles({ name: "quiz.csv", mimeType: "text/csv", buffer });
  await expect(page.locator("#confirm")).toBeVisible();
}

async function importQuiz(page: Page, questions: number) {
  await preview(page, questions);
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("quiz");
}

/** Starts a picture on its way, and holds it there. */
async function sendPictureSlowly(page: Page) {
  const held = new Promise<Route>((resolve) => void page.route("**/pictures?*", resolve, { times: 1 }));
  const buffer = await page.screenshot();
  await page.getByLabel("Add a picture").setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
  return held;
}

test.beforeEach(async ({ page, player, server }) => {
  await page.goto(server.setupPath);
  await page.getByLabel("Choose a password").fill(PASSWORD);
  await player.button("Save").click();
  await expect(player.button("Sign out")).toBeVisible();
});

test("Save waits for the picture, which goes to its own question", async ({ page, player, complaints }) => {
  await importQuiz(page, 1);
  await page.getByRole("link", { name: "Edit", exact: true }).click();
  const save = player.button("Save and add another");
  const gap = async () => (await save.boundingBox()).y - (await page.locator("main h1").boundingBox()).y;
  const before = await gap();

  const failing = await sendPictureSlowly(page);
  await save.click();
  await failing.abort();
  await expect(page.getByRole("alert")).toContainText("didn’t get through");
  await expect(page.locator("main h1")).toHaveText("Edit the question");
  expect(complaints.splice(0)).toEqual([expect.stringContaining("ERR_FAILED")]);

  const arriving = await sendPictureSlowly(page);
  await save.click();
  await expect(page.getByText("Saving once the picture is in")).toBeVisible();
  expect(await gap()).toBeCloseTo(before);
  await player.audit();
  await arriving.continue();
  await expect(page.locator("main h1")).toHaveText("A new question");
  await expect(page.locator("#picture")).toBeHidden();

  await page.getByRole("link", { name: "Back" }).click();
  await expect(page.locator(".sheet img")).toBeVisible();
  await page.getByRole("link", { name: "Edit", exact: true }).click();
  await expect(page.locator("#picture img")).toBeVisible();
  expect(await gap()).toBeCloseTo(before);
});

test("the preview keeps its name and language through a mend, and Cancel asks", async ({ page, player }) => {
  await preview(page, 40);
  await page.getByLabel("The pack’s name").fill("Friday");
  await page.locator("#confirm").getByLabel("Македонски").check();
  await page.getByRole("link", { name: "Next" }).click();
  await page.getByRole("link", { name: /Edit.*row 40/ }).click();
  await page.getByLabel("Question or statement").fill("Mended?");
  await player.button("Save").click();
  await expect(page.getByText("Mended?")).toBeInViewport();
  await expect(page.getByLabel("The pack’s name")).toHaveValue("Friday");
  await expect(page.locator("#confirm").getByLabel("Македонски")).toBeChecked();

  await player.button("Cancel").click();
  await expect(page.getByRole("dialog")).toContainText("Questions changed: 1");
  await player.button("Back").click();
  await player.button("Import").click();
  await expect(page.locator("main h1")).toHaveText("Friday");
});

test("a slow second tap on a bin finds nothing, and an arrow stays under the finger", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await importQuiz(page, 15);
  // As in Safari, which doesn't hold the page still by itself.
  await page.evaluate(() => document.documentElement.style.setProperty("overflow-anchor", "none"));
  const tapTwice = async (selector: string, between: () => Promise<void>) => {
    await page.locator(selector).evaluate((button) => button.scrollIntoView({ block: "center" }));
    const { x, y } = await page.locator(selector).boundingBox();
    await page.mouse.click(x + 15, y + 15);
    await between();
    await page.mouse.click(x + 15, y + 15);
  };
  await tapTwice("#up-8", () => expect(page.locator("#tools-8 .label")).toHaveText("7"));
  await expect(page.locator("#tools-8 .label")).toHaveText("6");

  for (const id of [3, 4]) await tapTwice(`#delete-${id}`, () => expect(page.locator(`#restore-${id}`)).toBeVisible());
  await page.locator("#restore-3").click();
  await expect(page.locator(".questions h2")).toHaveText("14 questions");
  await expect(page.locator(".deleted .asked")).toHaveText(["Question 3?"]);
});

test("an ended sign-in is asked for over the form, which is then sent", async ({ page, player, complaints }) => {
  await importQuiz(page, 1);
  await page.getByLabel("The pack’s name").fill("Friday");
  await player.pass(A_SIGN_IN_MS);
  await player.button("Save").click();
  await expect(page.getByRole("dialog")).toContainText("Your packs are safe");
  await player.audit();
  await page.getByLabel("Password").fill("a slip");
  await player.button("Sign in").click();
  await expect(page.getByRole("dialog")).toContainText("isn’t the password");
  await page.getByLabel("Password").fill(PASSWORD);
  await player.button("Sign in").click();
  await expect(page.locator("main h1")).toHaveText("Friday");
  expect(complaints.splice(0)).toEqual([expect.stringContaining("403"), expect.stringContaining("422")]);
});

test("the sign-in page changes its language in place, and leads on", async ({ page, player }) => {
  await player.pass(A_SIGN_IN_MS);
  await page.goto("/admin/themes");
  await page.locator("#language-menu summary").click();
  await player.button("Русский").click();
  await expect(page.locator("main h1")).toHaveText("Администратор");
  await page.getByLabel("Пароль").fill(PASSWORD);
  await player.button("Войти").click();
  await expect(page.locator("main h2")).toHaveText("Темы");
});

test("an unexpected refusal leaves the form as typed, or leads back", async ({ page, player, complaints }) => {
  await importQuiz(page, 1);
  const pack = page.url();
  await page.getByRole("link", { name: "Edit", exact: true }).click();
  const tooMuch = "ж".repeat(20_000);
  await page.getByLabel("Question or statement").fill(tooMuch);
  await player.button("Save").click();
  await expect(page.getByRole("dialog")).toContainText("too much to send");
  await player.audit();
  await page.getByRole("dialog").getByRole("link", { name: "Back" }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByLabel("Question or statement")).toHaveValue(tooMuch);

  await page.goto("/packs/gone", { referer: pack });
  await page.getByRole("link", { name: "Back" }).click();
  await expect(page.locator("main h1")).toHaveText("quiz");
  expect(complaints.splice(0)).toEqual([expect.stringContaining("413"), expect.stringContaining("404")]);
});
