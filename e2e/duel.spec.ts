import { SOLVERS } from "./support/puzzles";
import { test } from "./support/room";
import { expect } from "./support/test";

test("two phones play a duel through the five puzzles, and then a rematch", async ({ hall }) => {
  const [ana, boris] = [await hall.phone("mk"), await hall.phone("ru")];
  await ana.page.goto("/host");
  await ana.audit();
  await ana.page.locator('button[value="duel"]').tap();
  await ana.page.waitForURL(/rooms/);
  const link = ana.page.url();
  await ana.join(link, "Ана");
  await boris.join(link, "Борис");
  await expect(ana.page.locator(".arrivals li")).toHaveCount(2);
  await ana.audit();
  await ana.move(ana.button("Почни"));

  /** Passes time a second at a time, as the show moves on by itself. */
  const until = (selector) =>
    expect(async () => {
      if (!(await ana.page.locator(selector).count())) await hall.pass(1000);
      await expect(ana.page.locator(selector)).toBeVisible({ timeout: 100 });
    }).toPass({ intervals: [0], timeout: 60_000 });

  for (const puzzle of ["word", "number", "code", "tiles", "yes-no"]) {
    await until("#room.puzzle");
    await SOLVERS[puzzle](ana, "touch");
    await expect(boris.page.locator("#finishers .done")).toContainText("Ана");
    await hall.pass(Number(await boris.page.locator("#room").getAttribute("data-time-left")));
    await until(".answers");
    await expect(boris.page.locator(".answers li").first()).toHaveText(/^Ана.*\+(100|80)$/);
    if (puzzle === "number") await boris.audit();
  }
  await until("#podium");
  await expect(boris.page.locator(".podium li").first()).toContainText("Ана");
  await boris.audit();
  await boris.button("Реванш").tap();
  await ana.button("Прифати реванш").tap();
  await expect(boris.page.locator(".arrivals li")).toHaveText(["Ана", "Борис"]);
});
