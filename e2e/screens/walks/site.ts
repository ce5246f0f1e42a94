import { send, type Walk } from "../walk";

const GAMES = ["millionaire", "millionaire-pure", "sixty", "five", "word", "number", "code", "tiles", "yes-no"];

/** What a newcomer sees. */
export async function site(walk: Walk) {
  const visitor = await walk.player();
  const { page } = visitor;
  await walk.keep("home", visitor);
  await walk.press("languages", visitor, "#language-menu summary", ".menu .card");
  for (const game of GAMES) await walk.visit(`start-${game}`, visitor, `/games/${game}`);
  await walk.press("subjects", visitor, "#subjects summary", "#subjects .tabs");
  await page.locator("#name").fill(walk.name().repeat(2));
  await walk.press("name-refused", visitor, "#start button", "#notice");
  for (const game of ["millionaire", "five", "number"]) await walk.visit(`rules-${game}`, visitor, `/rules/${game}`);
  for (const path of ["records", "progress", "practice", "today", "players", "packs", "settings", "credits", "join"])
    await walk.visit(path, visitor, `/${path}`);
  await walk.visit("no-such-room", visitor, "/join?code=123456");
  await walk.visit("not-found", visitor, "/nowhere");
  await walk.visit("theme-nudged", visitor, "/settings?theme=f2f2f2-ffd966-ffffff&saved=nudged");

  await page.goto("/games/word");
  await page.locator("#name").fill(walk.name());
  await page.context().setOffline(true);
  await walk.press("offline", visitor, "#start button", "#offline.shown");
}

/** People who share a device. */
export async function players(walk: Walk) {
  const player = await walk.player(0);
  const { page } = player;
  await walk.visit("account", player, "/players/me");
  await walk.dialog("erase", player, "[data-opens=erase-all]");
  await page.locator("[name=pin]").fill("1234");
  await walk.press("pin-saved", player, "[value=pin]", ".best");
  await walk.press("link", player, "[value=link]", "#link");
  await walk.visit("carry", await walk.player(), await page.locator("#link").inputValue());

  for (const number of [1, 2]) await send(page, "POST", "/players", { name: walk.name(number) });
  await page.locator("[name=pin]").fill("4321");
  await walk.press("changed", player, "[value=pin]", "#player-changed");
  await walk.visit("list", player, "/players");
  await walk.dialog("forget", player, "[data-opens^=forget]");
  await walk.dialog("unlock", player, "[data-opens^=unlock]");
}
