// Answers that must not be lost: kept ones, and those that are made offline or beside another tab.

import { Player } from "./support/player";
import { expression, longestWord, tile } from "./support/puzzles";
import { test } from "./support/room";
import { expect } from "./support/test";

test.use({ viewport: { width: 360, height: 640 } });

/** Loses every move until the returned function is called. */
async function loseMoves(page) {
  let isLosing = true;
  await page.route("**/plays/*", (route) =>
    isLosing && route.request().method() === "POST" ? null : route.continue(),
  );
  return () => {
    isLosing = false;
  };
}

test("a kept word counts, though a letter is on the board when time runs out", async ({ page, player }) => {
  await player.start("word");
  const { word } = await longestWord(player);
  await page.keyboard.type(word);
  await player.move(player.button("Keep"));
  await expect(page.locator("#check")).toContainText(`${word.toUpperCase()} is in the dictionary. Checks left: 2`);
  await tile(player, word[0]).click();
  await player.move(() => player.pass(90_000));
  await expect(page.locator("#figure")).toHaveText("100");
});

test("a kept expression counts, though the board has no value when time runs out", async ({ page, player }) => {
  await player.start("number");
  await page.keyboard.type(await expression(player));
  await player.move(player.button("Keep"));
  await page.keyboard.type("((");
  await player.move(() => player.pass(120_000));
  await expect(page.locator("#figure")).toHaveText("100");
});

test("a refused word is reported, and no control moves when a check comes", async ({ page, player }) => {
  await player.start("word");
  const places = () => Promise.all(["#tray", "#keep", "#rack"].map((part) => page.locator(part).boundingBox()));
  const before = await places();
  const { word } = await longestWord(player);
  await page.keyboard.type(word[0]);
  await player.button("Keep").click();
  await expect(page.getByRole("alert")).toContainText("at least 2 letters");
  await expect(page.locator("#tray")).toHaveText(word[0]);
  await page.keyboard.press("Escape");

  await page.keyboard.type([...(await page.locator("#rack").textContent())].sort().join(""));
  await player.move(player.button("Keep"));
  await expect(page.locator("#check")).toContainText("isn’t in the dictionary");
  await player.button("Report it").click();
  await expect(player.button("Reported")).toBeDisabled();
  await player.audit();
  await page.keyboard.type(word);
  await player.move(player.button("Keep"));
  expect(await places()).toEqual(before);
  await player.move(player.button("Hand in"));
  await expect(page.locator("#figure")).toHaveText("100");
});

test("a row that was confirmed offline is sent after a reload", async ({ page, player }) => {
  await player.start("code");
  const reconnect = await loseMoves(page);
  await page.keyboard.type("1234");
  await player.button("Confirm").click();
  await page.keyboard.type("55");
  await page.reload();
  await expect(page.locator("#guess-0 .symbol")).toHaveCount(4);
  await expect(page.locator("#guess-1 .symbol")).toHaveCount(2);
  reconnect();
  await page.reload();
  // One code in 1,296 is this very guess, which ends the game.
  await expect(page.locator("#guesses[data-made='1'], #finale")).toBeVisible();
});

test("a word that was kept offline is sent after a reload, and counts with the page closed", async ({
  page,
  player,
}) => {
  await player.start("word");
  const address = page.url();
  const reconnect = await loseMoves(page);
  await page.keyboard.type((await longestWord(player)).word);
  await player.button("Keep").click();
  reconnect();
  await page.reload();
  await expect(page.locator("#check")).toContainText("Checks left: 2");
  await page.goto("/");
  await player.pass(95_000);
  await page.goto(address);
  await expect(page.locator("#figure")).toHaveText("100");
});

test("a second Longest word in another tab leaves the first one's board alone", async ({ page, player, server }) => {
  await player.start("word");
  const { word } = await longestWord(player);
  await page.keyboard.type(word);
  const other = new Player(await page.context().newPage(), server);
  await other.start("five");
  await other.move(other.page.locator("#open-word"));
  await other.page.locator("#rack .tile").first().click();
  await expect(other.page.locator("#tray button")).toHaveCount(1);
  await page.reload();
  await expect(page.locator("#tray")).toHaveText(word);
});

test("in a duel a check is its player's alone, and a kept word counts after they have left", async ({ hall }) => {
  const [ana, bo] = [await hall.phone(), await hall.phone()];
  await ana.page.goto("/host");
  await ana.page.locator("[value=duel]").click();
  await expect(ana.page.locator("#door")).toBeVisible();
  const link = ana.page.url();
  await ana.join(link, "Ana");
  await bo.join(link, "Bo");
  await ana.move(ana.button("Start"));
  await hall.pass(5000);
  await expect(ana.page.locator("#rack")).toBeVisible();
  for (const letter of (await longestWord(ana)).word) await tile(ana, letter).tap();
  await ana.move(ana.button("Keep"));
  await expect(ana.page.locator("#check")).toContainText("Checks left: 2");
  await expect(bo.page.locator("#check")).toHaveText("Keep a word to check it. Checks left: 3");
  await hall.audit(ana);
  await ana.page.goto("about:blank");
  await hall.pass(93_000);
  await expect(bo.page.locator(".answers")).toContainText("+100");
});
