import { hastily } from "./support/pace";
import { tile } from "./support/puzzles";
import { test } from "./support/room";
import { expect } from "./support/test";

/** Where the control is now, which is where a second tap will land whatever is there by then. */
async function spot(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

const stopClock = async ({ page }) => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);

function movesSent(page) {
  const sent = [];
  page.on("request", (request) => request.method() === "POST" && sent.push(request.url()));
  return sent;
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

  test("a second tap after Start answers nothing, and two taps on Yes answer one statement", async ({ player }) => {
    const { page } = player;
    for (const game of ["millionaire", "yes-no"]) {
      await player.start(game);
      const sent = movesSent(page);
      const yes = await spot(player.options.first());
      await hastily(page, () => page.touchscreen.tap(...yes));
      await expect(page.locator(".option.chosen")).toHaveCount(0);
      if (game === "millionaire") continue;
      await player.move(() => page.touchscreen.tap(...yes), 350);
      await hastily(page, () => page.touchscreen.tap(...yes));
      await expect(page.locator(".option.chosen")).toHaveCount(0);
      expect(sent).toHaveLength(1);
    }
  });

  test("letters go onto the board however quickly they are tapped", async ({ player }) => {
    await player.start("word");
    const letters = (await player.page.locator("#rack .tile").allTextContents()).slice(0, 4);
    await hastily(player.page, async () => {
      for (const letter of letters) await tile(player, letter).tap();
    });
    await expect(player.page.locator("#tray")).toHaveText(letters.join(""));
  });
});

test("digits that are typed on after a puzzle has ended open no other", async ({ player }) => {
  const { page } = player;
  await player.start("five");
  await player.move(() => page.keyboard.press("2"));
  await player.move(() => player.pass(120_000));
  const sent = movesSent(page);
  await hastily(page, () => page.keyboard.type("3454"));
  expect(sent).toEqual([]);
  await player.move(() => page.keyboard.press("3"));
  await expect(page.locator("#guesses")).toBeVisible();
});

test("outside a game only a tap on the same spot waits, also across a link", async ({ player }) => {
  const { page } = player;
  await page.goto("/");
  const menu = page.locator("#language-menu");
  await menu.locator("summary").click();
  await hastily(page, () => menu.locator("summary").click());
  await expect(menu).toHaveAttribute("open");
  await hastily(page, () => page.locator('footer a[href="/credits"]').click());
  await expect(page).toHaveURL(/credits/);
});

test("a contestant's options stay where they are, so a second tap makes nothing final", async ({ hall }) => {
  const host = await hall.laptop();
  const link = await hall.open(host, "hot-seat");
  const chair = await (await hall.phone()).join(link, "Ana");
  await host.next();
  await host.next();
  await hall.read();
  await expect(chair.options.last()).toBeEnabled();
  await chair.page.evaluate(() => Promise.all(document.getAnimations().map((entrance) => entrance.finished)));
  const last = await spot(chair.options.last());
  await chair.move(() => chair.page.touchscreen.tap(...last));
  await expect(chair.page.locator(".final button")).toHaveText("D, final answer");
  expect(await spot(chair.options.last())).toEqual(last);
  await expect(host.page.locator("#next")).toBeDisabled();
});

test("a host's second press skips, adds and closes nothing more", async ({ hall }) => {
  const host = await hall.laptop();
  const { page } = host;
  const link = await hall.open(host, "night");
  await hall.threePhones(link);
  const room = async () => (await fetch(link.replace("/rooms/", "/api/rooms/"))).json();
  await host.next();
  await stopClock(host);

  const presses = {
    PageDown: () => page.keyboard.press("PageDown"),
    "More time": () => host.button("More time").click(),
    Skip: () => host.button("Skip the question").click(),
    Close: () => page.locator("#next").click(),
  };
  for (const [name, press] of Object.entries(presses)) {
    await host.move(press);
    const { turn } = await room();
    await hastily(page, press);
    await expect(page.locator("#room"), name).not.toHaveAttribute("aria-busy");
    expect((await room()).turn, name).toBe(turn);
  }
  expect(await room()).toMatchObject({ step: 1, open: false });
});
