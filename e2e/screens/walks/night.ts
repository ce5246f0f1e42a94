import { send, solvePuzzle, type Walk } from "../walk";

/** A quiz night with teams, on the big screen, the remote and a phone, and the host's pages around it. */
export async function night(walk: Walk) {
  const [host, remote, phone] = [await walk.guest(), await walk.guest(), await walk.guest()];
  const all = async (name, onScreen, onPhone = onScreen, onRemote = onScreen) => {
    await walk.keep(`${name}-screen`, host, onScreen);
    if (onPhone) await walk.keep(`${name}-phone`, phone, onPhone);
    if (onRemote) await walk.keep(`${name}-remote`, remote, onRemote);
  };

  await phone.page.goto(`${walk.server.url}/host`);
  await walk.keep("menu", phone);
  await walk.press("lobby-closed", phone, "[value=night]", ".lobby");

  await host.page.goto("/players");
  await host.page.locator("#name").fill(walk.name(1));
  await host.page.keyboard.press("Enter");
  await host.page.locator(".who").waitFor();
  const pack = await walk.importPack(host);
  await host.page.goto(`/host/plans/${crypto.randomUUID()}`);
  await host.page.locator("[name=title]").fill(walk.pack.title);
  await host.page.locator("[name=game]").nth(2).selectOption("millionaire");
  await walk.keep("planner", host);
  await host.page.locator("[name=prizes]").nth(2).fill("1");
  await walk.press("planner-refused", host, "[name=room]", "#trouble");
  await host.page.locator("[name=prizes]").nth(2).fill("");
  await host.page.locator("[name=room] + button").click();
  await host.page.waitForURL("/host");
  await host.page.locator(".rows a").first().click();
  await walk.dialog("planner-delete", host, "[data-opens=delete]");

  const puzzles = ["word", "number", "code", "tiles", "yes-no"];
  const statements = await walk.importPack(host, walk.pack.statements);
  const rounds = [
    { from: pack, count: 2 },
    ...puzzles.map((game) => ({ game, from: game === "yes-no" ? statements : undefined })),
  ];
  const room = await walk.openRoom(host, rounds, { teams: 6 });
  await walk.visit("door", phone, room);
  await walk.fill(room, 11);
  await phone.page.locator("#name").fill(walk.name(8));
  await walk.press("door-refused", phone, "#door button", "#notice");
  await walk.press("claim-phone", phone, "[name=claim]", "#claim");
  await host.page.goto(`${room}/screen`);
  await walk.keep("claim-screen", host, ".claim");
  await host.page.goto(`${room}/remote`);
  await walk.keep("claim-remote", host, ".claim");
  await host.move(host.page.locator(".claim button").last());
  await walk.keep("claim-refused-phone", phone, "h1.announcement");
  await host.move(host.page.locator('[value*="lock"]'));
  await walk.visit("door-locked", phone, room);
  await host.move(host.page.locator('[value*="lock"]'));
  await phone.join(room, walk.name());
  await walk.visit("links", host, `${room}/links`);
  await walk.press("remote-link", host, "form.card.stack button", ".card:only-of-type:not(.halves *) #link");
  await remote.page.goto(await host.page.locator("#link").inputValue());
  await walk.visit("roster", host, `${room}/players`);
  await walk.visit("menu-with-shows", host, "/host");
  await host.page.goto(`${room}/screen`);
  await all("lobby", ".arrivals", ".announcement");

  await host.next();
  await all("intro", "#intro-1");
  await walk.dialog("skip-round-screen", host, "[data-opens=host-skip-round]");
  await host.next();
  await phone.page.reload();
  await walk.keep("reading-phone", phone, ".question");
  await walk.read();
  await all("question", ".option");
  await phone.move(walk.option(phone, true));
  await walk.keep("answered-phone", phone, "#state");
  await host.next();
  await all("reveal", ".option.right");
  await host.next();
  await walk.read();
  await remote.move(remote.page.locator('[value*="pause"]'));
  await all("paused", "#clock:not([data-clock])", "#state", null);
  await remote.move(remote.page.locator('[value*="pause"]'));
  await phone.move(walk.option(phone, false));
  await host.next();
  await host.next();
  await all("standings", "#standings");
  await walk.dialog("end-remote", remote, "[data-opens=host-end]");

  for (const puzzle of puzzles) {
    await host.next();
    await host.next();
    await all(puzzle, ".announcement > .lead:last-child:not(h2 + *)", "#room.puzzle", null);
    if (puzzle === "number") {
      await solvePuzzle(phone, puzzle);
      await walk.keep("handed-in-phone", phone, ".announcement");
    } else if (puzzle === "word") {
      for (const tile of await phone.page.locator("#rack .tile").all()) await tile.click();
      await phone.move(phone.page.locator("#hand-in"));
    }
    await walk.server.pass(Number(await host.page.locator("#room").getAttribute("data-time-left")) + 3000);
    await all(`${puzzle}-solved`, ".solved", puzzle === "word" && ".summary", puzzle === "word" && "#refused");
    await host.next();
  }
  await all("podium", "#podium", "#podium", null);

  await walk.visit("results", host, `${room}/results`);
  await walk.dialog("results-delete", host, "[data-opens=delete]");
  await host.page.goto(`${room}/players`);
  await walk.press("remove", host, "[data-opens^=remove]", "dialog[open]");
  await host.page.locator("dialog[open] [name=remove]").click();
  await walk.keep("removed-phone", phone, "h1.announcement");
  await walk.visit("door-over", phone, room);
  await send(host.page, "POST", `${room}/results`, { delete: true });
  await walk.keep("closed-remote", remote, "h1.announcement, #problem");
  await walk.visit("door-of-made-up-names", phone, await walk.openRoom(host, [{}], { generated_names: true }));
}
