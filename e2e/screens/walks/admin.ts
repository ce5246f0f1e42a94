import { send, type Walk } from "../walk";

export async function admin(walk: Walk) {
  const [admin, player] = [await walk.player(), await walk.player(0)];
  const { page } = admin;
  await walk.visit("setup", admin, walk.server.setupPath);
  await page.locator("[type=password]").fill("correct horse");
  await walk.press("no-reports", admin, "main button", ".empty");

  await walk.visit("sign-in", player, "/admin");
  await player.page.locator("[type=password]").fill("wrong horse");
  await walk.press("sign-in-refused", player, "main button", "#notice");
  await walk.play(player, "sixty");
  await player.answer(false, 350);
  await player.move(() => player.pass(60_000));
  for (const reason of ["wrong_answer", "unclear"])
    await send(player.page, "POST", `${player.page.url()}/reports`, { number: 1, reason });
  for (const owner of [admin, player]) await walk.importPack(owner, walk.pack.questions.slice(0, 2));

  for (const section of ["reports", "packs", "players"]) await walk.visit(section, admin, `/admin/${section}`);
  await page.locator(".rows a").click();
  await walk.press("player", admin, "[name=recover]", "#link");

  await page.goto("/admin/words");
  await page.locator("[name=words]").first().fill(`${walk.pack.questions[0].text} ${walk.name()}`);
  await walk.press("words", admin, ".halves .search button", ".removable");

  await page.goto("/admin/themes");
  const buffer = Buffer.from(`${walk.name()}\n#10261B$#9BE28F$#0B1A12\n${walk.name(1)}\n#f2f2f2$#ffd966$#ffffff\n?\n`);
  await page.locator("[type=file]").setInputFiles({ name: "themes.txt", mimeType: "text/plain", buffer });
  await walk.keep("themes", admin, ".swatches li");
}
