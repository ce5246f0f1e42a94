import { readFileSync } from "node:fs";
import writeExcelFile from "write-excel-file/node";
import { expect, test } from "./support/test";

/** As Kahoot's template has it: notes above a header on row 8, and numbered empty rows below. */
function kahootWorkbook() {
  const header = ["Question - max 120 characters", ...[1, 2, 3, 4].map((n) => `Answer ${n} - max 75 characters`)];
  const questions = Array.from({ length: 15 }, (_, n) => [
    `Сколько будет ${n} + 10?`,
    n + 10,
    n + 30,
    n + 50,
    n + 70,
    20,
    1,
  ]);
  questions[4][6] = null;
  const rows = [
    ...[[], [null, "Quiz template"], [null, "Add questions and answers below."], [], [], [], []],
    [null, ...header, "Time limit (sec)", "Correct answer(s) - choose at least one"],
    ...[...questions, [], []].map((row, index) => [index + 1, ...row]),
  ];
  return writeExcelFile(rows).toBuffer();
}

async function signUp({ page }) {
  await page.goto("/packs");
  await page.getByLabel("Your name").fill("Ана");
  await page.getByRole("button", { name: "Continue" }).click();
  await expect(page.getByText("Drop a question file")).toBeVisible();
}

test("a Kahoot workbook is dropped, mended, played and exported", async ({ page, player }) => {
  await signUp(player);
  await player.audit();
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "Сложение.xlsx"));
      return transfer;
    },
    [...(await kahootWorkbook())],
  );
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
  await expect(page.locator("#confirm")).toContainText("Ready to play: 14 questions");
  await expect(page.locator("#skipped")).toContainText(/right answer isn’t marked.*row 13/s);
  await player.audit();

  await page.getByRole("link", { name: "Mend" }).click();
  await page.getByLabel("A is right").check();
  await player.audit();
  await player.button("Save").click();
  await expect(page.locator("#confirm")).toContainText("Ready to play: 15 questions");
  await player.button("Import").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Сложение");
  await player.audit();

  await player.button(/^Play\s*: Millionaire$/).click();
  const sum = Number((await page.locator(".question").textContent()).match(/\d+/)[0]) + 10;
  await player.move(player.options.filter({ hasText: String(sum) }), 700);
  await player.button("Take 500").click();
  await player.move(player.button("Yes, walk away"));
  await page.getByRole("link", { name: "Back to the pack" }).click();

  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "CSV" }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/\.csv$/);
  const csv = readFileSync(await download.path(), "utf8");
  expect(csv.startsWith("\ufeff")).toBe(true);
  expect(csv.match(/Сколько будет/g)).toHaveLength(15);
});

test("nothing typed in the editor is lost to a reload, a refusal or a second tab", async ({
  page,
  player,
  context,
  complaints,
}) => {
  await signUp(player);
  await player.button("Write questions here instead").click();
  await page.getByLabel("Question or statement").fill("Which is red?");
  await page.getByLabel("Option A").fill("Mars");
  await page.getByLabel("Option B").fill("Neptune");
  await page
    .getByLabel("Add a picture")
    .setInputFiles({ name: "a.png", mimeType: "image/png", buffer: await page.screenshot() });
  await expect(page.locator("#picture img")).toBeVisible();
  await page.reload();
  await expect(page.getByText("not saved yet")).toBeVisible();
  await player.audit();
  await player.button("Save").click();
  await expect(page.getByRole("alert").first()).toContainText("isn’t marked");
  await page.getByLabel("A is right").check();
  await player.button("Save").click();
  await expect(page.locator(".sheet")).toContainText(/Which is red\?.*Mars.*Neptune/s);
  await expect(page.locator(".sheet img")).toBeVisible();

  await page.getByRole("link", { name: "Edit", exact: true }).click();
  const tab = await context.newPage();
  await tab.goto(page.url());
  await page.getByLabel("Question or statement").fill("Which planet is red?");
  await tab.getByLabel("Option B").fill("Venus");
  await tab.getByRole("button", { name: "Save", exact: true }).click();
  await expect(tab.locator(".sheet")).toContainText("Venus");
  await page.reload();
  await player.button("Save").click();
  await expect(page.locator("#trouble")).toContainText("Venus");
  await player.button("Save").click();
  await expect(page.locator(".cards")).toContainText("Which planet is red?");

  await player.button("Delete").click();
  await player.audit();
  await player.button("Undo").click();
  await expect(page.locator(".cards")).toContainText("Which planet is red?");
  await page.getByRole("link", { name: "Add a question" }).click();
  await expect(page.getByLabel("Question or statement")).toHaveValue("");
  expect(complaints.splice(0)).toEqual([expect.stringContaining("422"), expect.stringContaining("409")]);
});

test("pasted rows are previewed, and a file that can't be read says why", async ({ page, player, complaints }) => {
  await signUp(player);
  await page
    .getByLabel("Drop a question file")
    .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from("") });
  await expect(page.getByRole("alert")).toHaveText("The file is empty.");
  expect(complaints.splice(0)).toEqual([expect.stringContaining("422")]);

  await page
    .getByLabel("Or paste rows")
    .fill("Largest ocean?\tPacific\tIndian\tArctic\nClosest star?\tSun\tVega\tSirius\n");
  await player.button("Preview them").click();
  await player.audit();
  await page.locator("#ask").getByRole("button", { name: "It comes first" }).click();
  await expect(page.locator("#playable .right")).toHaveText([/Pacific/, /Sun/]);
});

test("the administrator sets a password, and loads themes and words", async ({ page, player, server }) => {
  await page.goto(server.setupPath);
  await page.getByLabel("Choose a password").fill("correct horse");
  await player.audit();
  await player.button("Save").click();
  for (const section of ["Packs", "Players", "Words"]) {
    await page.getByRole("link", { name: section }).click();
    await player.audit();
  }
  await page.getByLabel("Words to add").fill("Quizzy, x");
  await player.button("Add").click();
  await expect(page.locator(".removable")).toContainText("quizzy");
  await page.getByLabel("Words to block").fill("goatee");
  await page.keyboard.press("Enter");
  await expect(page.locator("h3")).toHaveText(["Added: 1", "Blocked: 1"]);
  await player.audit();

  await page.getByRole("link", { name: "Themes" }).click();
  const buffer = Buffer.from("Шума\n#10261B$#9BE28F$#0B1A12\n");
  await page.getByLabel("Load a file").setInputFiles({ name: "themes.txt", mimeType: "text/plain", buffer });
  await expect(page.locator(".swatches")).toContainText("Шума");
  await player.audit();
  await page.goto("/settings");
  await page.getByLabel("Шума").check();
  await expect(page.locator(".preview strong")).toHaveCSS("color", "rgb(155, 226, 143)");
});
