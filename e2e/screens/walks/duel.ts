import { expect } from "@playwright/test";
import { send, solvePuzzle, type Walk } from "../walk";

/** A duel of eight, as one of them sees it. */
export async function duel(walk: Walk) {
  const phone = await walk.guest();
  const { page } = phone;
  const until = (sign, step = 5000) =>
    expect(async () => {
      if (!(await page.locator(sign).count())) await walk.server.pass(step);
      await expect(page.locator(sign)).toBeVisible({ timeout: 700 });
    }).toPass({ intervals: [0], timeout: 90_000 });

  await page.goto("/");
  const room = await send(page, "POST", "/host", { show: "duel", room: crypto.randomUUID() });
  await phone.join(room, walk.name());
  await walk.keep("alone", phone);
  await walk.fill(room, 7);
  await walk.keep("lobby", phone, ".arrivals li:nth-child(8)");
  await phone.move(page.locator("#room > .button"));

  for (const puzzle of ["word", "number", "code", "tiles", "yes-no"]) {
    await until("#room.puzzle");
    await solvePuzzle(phone, puzzle, () => walk.keep(puzzle, phone));
    if (puzzle === "word") await walk.keep("handed-in", phone, ".announcement");
    await walk.server.pass(Number(await page.locator("#room").getAttribute("data-time-left")));
    await until(".answers", 1000);
    if (puzzle === "number") await walk.keep("answers", phone);
  }
  await until("#podium");
  await walk.keep("podium", phone);
  await walk.visit("listed", phone, "/host");
  await page.goto(room);

  await page.routeWebSocket(/socket/, (socket) => socket.close());
  await page.reload();
  await walk.keep("socket-blocked", phone, "#blocked span");
}
