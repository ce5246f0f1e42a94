import { SOLVERS } from "./support/puzzles";
import { test } from "./support/room";
import { expect } from "./support/test";

test("a planned quiz night with a puzzle goes from the lobby to the podium", async ({ hall }) => {
  const host = await hall.laptop();
  const { page } = host;
  await page.goto("/");
  await host.audit();
  await page.goto("/host");
  await host.audit();
  await page.getByRole("link", { name: "Plan a show" }).click();
  for (const rounds of [4, 3, 2]) {
    await page.locator("[name=remove]").last().click();
    await expect(page.locator(".planned")).toHaveCount(rounds);
  }
  await page.locator("[name=count]").first().fill("2");
  await host.audit();
  await host.button("Open the room").click();
  await expect(page.locator("#count")).toHaveText("0 players");
  const link = page.url().replace("/screen", "");

  const screen = await hall.laptop({ locale: "ru" });
  await screen.page.goto(`${link}/screen`);
  const phones = await hall.threePhones(link);
  const [al, boris, gjorgji] = phones;
  await expect(screen.page.locator(".arrivals li")).toHaveCount(3);
  await expect(screen.page.locator("#next")).toHaveCount(0);
  await hall.audit(screen, al);

  await host.move(() => page.keyboard.press("Space"));
  await expect(screen.page.locator(".announcement")).toContainText("Раунд 1 из 2");
  await hall.audit(screen);
  for (const last of [false, true]) {
    await host.move(() => page.keyboard.press("PageDown"));
    await expect(al.page.locator("[data-opens-in] .option:disabled")).toHaveCount(4);
    await hall.read();
    const right = await screen.right();
    await expect(gjorgji.page.locator(".question")).toHaveText(await screen.page.locator(".question").textContent());
    await al.move(al.options.nth(right));
    await expect(al.page.locator("#state")).toHaveText("Your answer is in");
    await hall.pass(4000);
    await boris.move(boris.options.nth((right + 1) % 4));
    await expect(page.locator("#answered")).toHaveText("2 of 3 answered");
    if (last) await hall.audit(host, al, gjorgji);
    await gjorgji.move(gjorgji.options.nth(right));
    await hall.pass(250);
    await expect(screen.page.locator("#chart .right .share")).toHaveText("2");
    await expect(boris.page.locator(".option.wrong")).toBeVisible();
  }
  await hall.audit(screen, boris, gjorgji);
  await host.next();
  await expect(screen.page.locator(".standings bdi")).toHaveText(["Al", "Ѓорѓија Ќосевски", "Борис"]);
  await hall.audit(screen, gjorgji);

  await host.next();
  await host.next();
  await expect(screen.page.locator(".poster .tile")).toHaveCount(await boris.page.locator("#rack .tile").count());
  await hall.audit(screen);
  await SOLVERS.word(boris, "touch");
  await expect(boris.page.locator(".announcement")).toContainText("Готово");
  await host.next();
  await expect(screen.page.locator(".answers li").first()).toContainText("Борис");
  await hall.audit(screen, boris);
  while (await page.locator("#next").count()) await host.next();
  await expect(screen.page.locator(".podium li").first()).toHaveText("Борис 1 100");
  await hall.audit(screen, gjorgji);

  await page.getByRole("link", { name: "Results" }).click();
  await expect(page.locator("#by-question .verdict:not(.right)").first()).not.toHaveCSS(
    "background-color",
    "rgba(0, 0, 0, 0)",
  );
  await expect(page.locator("#by-player tbody tr")).toHaveCount(3);
  await expect(page.locator("#by-question > ol > li")).toHaveCount(3);
  await host.audit();
});

test("everyone is back in their seat after a reload and a restart, without a tap", async ({ hall, server }) => {
  const host = await hall.laptop();
  const link = await hall.open(host, "night");
  const [al, boris, gjorgji] = await hall.threePhones(link);
  await host.next();
  await host.next();
  await hall.read();
  const right = await host.right();
  await al.move(al.options.nth(right));
  await al.page.reload();
  await expect(al.options.nth(right)).toHaveClass(/picked/);

  await server.restart(async () => {
    await expect(boris.page.locator("#offline")).toHaveClass(/shown/);
    await boris.options.nth(right).tap();
  });
  await expect(boris.page.locator("#state")).toHaveText("Ответ принят");
  await expect(boris.page.locator("#offline")).not.toHaveClass(/shown/);
  await expect(host.page.locator("#answered")).toHaveText("2 of 3 answered");
  await host.next();
  await expect(gjorgji.options.nth(right)).toHaveClass(/right/);
  await expect(host.page.locator("#chart .right .share")).toHaveText("2");
});

test("a phone says when its answer came too late, catches up on waking, and says when sockets are blocked", async ({
  hall,
}) => {
  const host = await hall.laptop();
  const link = await hall.open(host, "night");
  const slow = await hall.phone();
  let [blocked, deliver, loseSocket] = [false, undefined, undefined];
  await slow.page.routeWebSocket(/socket/, (socket) => {
    if (blocked) return socket.close();
    const far = socket.connectToServer();
    socket.onMessage((message) => (deliver = () => far.send(message)));
    loseSocket = () => far.onMessage(() => {});
  });
  await slow.join(link, "Slow");
  await host.next();
  await host.next();
  await hall.read();
  await slow.options.first().tap();
  await host.next();
  deliver();
  await expect(slow.page.locator("#notice")).toHaveText("That answer came too late.");

  // A locked phone's socket goes silent, and still looks open.
  loseSocket();
  await host.next();
  await expect(host.page.locator("#question-1")).toBeVisible();
  await expect(slow.page.locator("#question-0")).toBeVisible();
  await slow.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(slow.page.locator("#question-1")).toBeVisible();

  blocked = true;
  await slow.page.reload();
  await expect(slow.page.locator("#blocked span")).toBeVisible();
  await slow.audit();
});

test("the lobby has a QR code only once the administrator has opened the network", async ({ hall, server }) => {
  const host = await hall.laptop({ locale: "mk" });
  const { page } = host;
  await page.goto(server.setupPath);
  await page.locator("[type=password]").fill("лозинка 1234");
  await page.keyboard.press("Enter");
  await page.waitForURL((url) => url.pathname !== server.setupPath);
  const link = await hall.open(host, "night");
  await expect(page.locator(".qr")).toHaveCount(0);
  await host.audit();
  await host.button("Отвори за локалната мрежа").click();
  await expect(page.locator(".qr")).toBeVisible();

  const phone = await hall.phone("mk");
  await phone.page.goto(`http://${await page.locator("#address").textContent()}`);
  await phone.audit();
  await phone.page.locator("[name=code]").fill(await page.locator(".room-code").textContent());
  await phone.button("Влези").click();
  await phone.page.locator("#name").fill("Ана");
  await phone.audit();
  await phone.button("Влези").click();
  await expect(page.locator(".arrivals")).toHaveText("Ана");
  await expect(page.locator(".qr")).toBeVisible();
  await host.audit();

  await page.goto(`${link}/links`);
  await host.button("Покажи го приватниот код").click();
  await expect(page.locator("h1")).toContainText("Далечинско");
  const remote = await hall.phone("ru");
  await remote.page.goto(await page.locator(".link-box input").inputValue());
  await remote.next();
  await remote.next();
  await expect(remote.page.locator("#answer")).toBeVisible();
  await expect(phone.page.locator(".question")).toBeVisible();
  await remote.audit();
});
