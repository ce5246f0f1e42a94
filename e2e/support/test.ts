// Every test has a server of its own and a stopped clock, and fails on any complaint of the browser.

import { test as base, expect } from "@playwright/test";
import { lookBeforePressing } from "./pace";
import { Player } from "./player";
import { startServer } from "./server";

export { expect };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use, info) => {
    const server = await startServer(info.outputPath("data"));
    await use(server);
    await server.stop();
  },

  baseURL: ({ server }, use) => use(server.url),

  context: async ({ context }, use) => {
    await lookBeforePressing(context);
    await use(context);
  },

  /** A test that provokes a complaint takes it out of this list. */
  complaints: async ({ context }, use) => {
    const complaints = [];
    context.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    context.on("weberror", (error) => complaints.push(error.error().message));
    await context.addInitScript(() => {
      addEventListener("securitypolicyviolation", (event) => console.error(`Policy: ${event.violatedDirective}`));
    });
    await use(complaints);
    expect(complaints).toEqual([]);
  },

  player: async ({ page, server, complaints: _ }, use) => {
    // Years from the server's date, which a phone's own clock must not be able to matter to.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    const player = new Player(page, server);
    await use(player);
    await player.audit();
  },
});
