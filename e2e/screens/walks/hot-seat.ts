import { send, type Walk } from "../walk";

/** The hot seat with its contestant and a friend, and then with no phones at all. */
export async function hotSeat(walk: Walk) {
  const { hall } = walk;
  const [host, chair, friend] = [await walk.guest(), await walk.guest(), await walk.guest()];
  await host.page.goto("/");
  await send(host.page, "POST", "/players", { name: walk.name(2) });
  const pack = await walk.importPack(host);
  const room = await walk.openRoom(host, [{ game: "millionaire", from: pack }]);
  await chair.join(room, walk.name(0));
  await friend.join(room, walk.name(1));
  await walk.fill(room, 5);
  const remote = await walk.guest();
  await remote.page.context().addCookies(await host.page.context().cookies());
  await remote.page.goto(`${room}/remote`);
  const both = async (name, sign) => {
    await walk.keep(`${name}-screen`, host, sign);
    await walk.keep(`${name}-chair`, chair, sign);
  };

  await host.next();
  await walk.keep("pick-remote", remote, "#pick");
  await host.next();
  await walk.read();
  await chair.move(walk.option(chair, true));
  await walk.keep("awaited-remote", remote, "#awaited");
  await host.next();
  await both("opening", ".reveal");
  await walk.fill(room, 6, 16);
  await host.next();
  await walk.read();
  await both("question", ".lifelines");
  await walk.keep("question-phone", friend, ".stakes");
  await walk.keep("question-remote", remote, ".lifelines");

  await walk.press("friends", chair, "#lifeline-friend", "dialog[open]");
  await chair.move(chair.button(walk.name(1)));
  await both("ringing", ".ringing");
  await walk.keep("ringing-phone", friend, ".ringing");
  await friend.move(walk.option(friend, true));
  await hall.pass(250);
  await chair.move(chair.page.locator("#lifeline-audience"));
  await walk.keep("voting-screen", host, "p.headline");
  await hall.pass(16_000);
  await chair.move(walk.option(chair, true));
  await both("advised", "#votes");
  await chair.move(chair.page.locator(".final button"));
  await walk.keep("final-screen", host, ".picked");
  while (!(await host.page.locator(".option.right").count())) await host.next();
  await both("reveal", ".option.right");
  await host.next();
  await walk.read();
  await walk.press("walk-away", chair, ".take", "dialog[open]");
  await chair.move(chair.page.locator("#walk-away [form=moves]"));
  while (!(await host.page.locator("#farewell").count())) await host.next();
  await both("farewell", "#farewell");
  await host.next();
  await walk.keep("podium-screen", host, "#podium");
  await walk.visit("results", host, `${room}/results`);

  const prizes = walk.pack.questions[0].options
    .map((option, rung) => option.slice(0, 30) + (rung === 1 ? "*" : ""))
    .join("\n");
  await walk.openRoom(host, [{ game: "millionaire", from: pack, prizes }]);
  while (!(await host.page.locator(".ladder").count())) await host.next();
  await walk.read();
  await host.move(walk.option(host, true));
  await walk.keep("no-phones-screen", host, ".option.picked");
}
