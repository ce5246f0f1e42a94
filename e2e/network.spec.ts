// What it takes for a show to work on a home network.

import { test } from "./support/room";
import { expect } from "./support/test";

const plain = (link: string) => link.replace("127.0.0.1", "hotseat.test");

/** What a browser asks of a video before it stays awake for it. */
const videoOf = (page) =>
  page.evaluate(() => {
    const video = document.querySelector("video");
    if (!video || video.paused || video.loop || !video.videoWidth || !video.played.length) return "none";
    if (!video.muted && video.webkitAudioDecodedByteCount) return "with sound";
    return video.offsetWidth * video.offsetHeight > (innerWidth * innerHeight) / 2 ? "filling the screen" : "none";
  });

test("over plain HTTP a video keeps a room's screens awake, and no other page loads it", async ({ hall }) => {
  const link = plain(await hall.open(await hall.laptop(), "night"));
  const phone = await hall.phone();
  const loaded = [];
  phone.page.on("request", (request) => loaded.push(request.url()));
  await phone.page.goto(new URL(link).origin, { waitUntil: "networkidle" });
  expect(loaded.filter((url) => url.includes("wake-lock"))).toEqual([]);
  await phone.join(link, "Ана");
  await expect.poll(() => videoOf(phone.page)).toBe("with sound");
  await phone.audit();

  // As a browser does before the first gesture.
  const television = await hall.laptop();
  await television.page.addInitScript(() => {
    let isTouched = false;
    addEventListener("keydown", () => (isTouched = true), { capture: true });
    const play = HTMLMediaElement.prototype.play;
    HTMLMediaElement.prototype.play = function () {
      return this.muted || isTouched ? play.call(this) : Promise.reject(new DOMException("", "NotAllowedError"));
    };
  });
  await television.page.goto(`${link}/screen`);
  await expect.poll(() => videoOf(television.page)).toBe("filling the screen");
  await television.page.keyboard.press("Shift");
  await expect.poll(() => videoOf(television.page)).toBe("with sound");
  // It goes on past its own end.
  await television.page.evaluate(async () => {
    const video = document.querySelector("video");
    for (let turn = 0; turn < 3; turn++)
      await new Promise((wound) => video.addEventListener("seeked", wound, { once: true }));
  });
  expect(await videoOf(television.page)).toBe("with sound");
});

test("a wake lock that was refused is asked for again at a gesture, and held once", async ({ hall }) => {
  const host = await hall.laptop();
  await host.page.addInitScript(() => {
    window.asked = 0;
    navigator.wakeLock.request = async () => {
      if (++window.asked === 1) throw new DOMException("", "NotAllowedError");
      return Object.assign(new EventTarget(), { release: async () => {} });
    };
  });
  await hall.open(host, "night");
  await host.page.reload();
  const asked = () => host.page.evaluate(() => window.asked);
  await expect.poll(asked).toBe(1);
  for (const _ of [1, 2]) await host.page.keyboard.press("Shift");
  expect(await asked()).toBe(2);
  await expect(host.page.locator("video")).toHaveCount(0);
});

test("the host opens the lobby to the network, and picks another address", async ({ hall, server }) => {
  const host = await hall.laptop({ locale: "ru", viewport: { width: 1280, height: 720 } });
  await host.page.goto(server.setupPath);
  await host.page.locator("[name=password]").fill("a long password");
  await host.page.keyboard.press("Enter");
  await host.page.waitForURL("**/admin/reports");
  await hall.open(host, "night");
  await host.page.locator(".lobby form button").click();
  await expect(host.page.locator("#address")).toContainText("127.0.0.2:");
  expect(await host.page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  await host.page.locator("[data-opens=addresses]").click();
  await host.audit();
  await host.button("127.0.0.3 · Ethernet").click();
  await expect(host.page.locator("#address")).toContainText("127.0.0.3:");
  const address = await host.page.locator("#address").textContent();
  await (await hall.phone()).join(
    `http://${address}${new URL(host.page.url()).pathname.replace("/screen", "")}`,
    "Ана",
  );
  await expect(host.page.locator(".arrivals")).toHaveText("Ана");
  await expect(host.page.locator("#address")).toHaveText(address);
});

test("an iPhone's silent switch is overruled for the friend's ring, and for nothing else", async ({ hall }) => {
  const host = await hall.laptop();
  const link = await hall.open(host, "hot-seat");
  const contestant = await (await hall.phone()).join(link, "Ана");
  const friend = await hall.phone();
  await friend.page.addInitScript(() => Object.assign(navigator, { audioSession: { type: "auto" } }));
  await friend.join(link, "Борис");
  await host.next();
  await host.next();
  await hall.read();
  await contestant.move(contestant.options.nth(await host.right()));
  while (!(await host.page.locator(".ladder").count())) await host.next();
  await hall.read();

  const session = () => friend.page.evaluate(() => navigator.audioSession.type);
  expect(await session()).toBe("ambient");
  await contestant.page.locator("#lifeline-friend").tap();
  await contestant.move(contestant.button("Борис"));
  await expect.poll(session, { intervals: [50] }).toBe("playback");
  await hall.pass(4000);
  expect(await session()).toBe("ambient");
});
