import { test } from "./support/room";
import { expect } from "./support/test";

test("a phone that has lost its cookie asks for its seat, and the host hands it over", async ({ hall }) => {
  const host = await hall.laptop();
  const link = await hall.open(host, "night");
  const ana = await (await hall.phone()).join(link, "Ana");
  await host.next();
  await host.next();
  await hall.read();
  await ana.move(ana.options.nth(await host.right()));

  await ana.page.context().clearCookies();
  await ana.page.reload();
  await ana.page.locator("#name").fill("Ana");
  await ana.button("Join").tap();
  await ana.button("That’s me: ask for my seat back").tap();
  await expect(ana.page.locator("#claim .figure")).toHaveText("1");
  await expect(host.page.locator(".claim")).toBeVisible();
  await hall.audit(ana, host);
  await host.move(host.button("Hand it over"));
  await expect(ana.page.locator("#standing")).toContainText("20 points");
});

test("an answer tapped offline outlives a reload, and counts though the host has paused", async ({ hall }) => {
  const host = await hall.laptop();
  const link = await hall.open(host, "night");
  const ana = await hall.phone();
  let isOffline = false;
  await ana.page.routeWebSocket(/socket/, (socket) => {
    const far = socket.connectToServer();
    socket.onMessage((message) => isOffline || far.send(message));
  });
  await ana.join(link, "Ana");
  await host.next();
  await host.next();
  await hall.read();
  isOffline = true;
  await ana.options.nth(await host.right()).tap();
  await host.move(host.button("Pause"));
  await ana.page.goto("/credits");
  isOffline = false;
  await ana.page.goto(link);
  await expect(host.page.locator("#answered")).toHaveText("1 of 1 answered");
  await host.move(host.button("Resume"));
  await expect(ana.page.locator("#standing")).toContainText("20 points");
});
