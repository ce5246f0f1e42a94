// Several people, each with a browser of their own, in one room.

import { lookUp } from "./answers";
import { lookBeforePressing } from "./pace";
import { Player } from "./player";
import { test as base, expect } from "./test";

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const LOCALES = ["en-GB", "ru", "mk"];

/** Their moves go over the socket. */
export class Guest extends Player {
  async move(act) {
    const before = Number(await this.page.locator("#room").getAttribute("data-ack"));
    await (typeof act === "function" ? act() : act.click());
    await expect(this.page.locator("#room")).not.toHaveAttribute("data-ack", String(before));
  }

  async join(link: string, name: string) {
    await this.page.goto(link);
    await this.page.locator("#name").fill(name);
    await this.page.locator("#door button").click();
    await expect(this.page.locator("#room h1")).toHaveText(name);
    return this;
  }

  next() {
    return this.move(this.page.locator("#next"));
  }

  async right() {
    const text = await this.page.locator(".question").textContent();
    return lookUp(text, await this.options.locator(".text").allTextContents()).answer;
  }
}

class Hall {
  readonly guests: Guest[] = [];
  readonly faults: string[] = [];

  constructor(
    private readonly browser,
    private readonly server,
  ) {}

  async laptop(options = {}) {
    const context = await this.browser.newContext(options);
    context.on("weberror", (error) => this.faults.push(error.error().message));
    await lookBeforePressing(context);
    await context.clock.install({ time: 0 });
    const guest = new Guest(await context.newPage(), this.server);
    this.guests.push(guest);
    return guest;
  }

  phone(locale = "en-GB") {
    return this.laptop({ ...PHONE, locale });
  }

  /** Two taps from the home page. Returns the players' link. */
  async open(host: Guest, show: "night" | "hot-seat" | "duel") {
    await host.page.goto("/");
    await host.page.locator('.together a[href="/host"]').click();
    await host.page.locator(`button[value="${show}"]`).click();
    await expect(host.page.locator("#room")).toBeVisible();
    return host.page.url().replace("/screen", "");
  }

  /** One for each language. */
  async threePhones(link: string) {
    const phones = [];
    for (const [index, name] of ["Al", "Борис", "Ѓорѓија Ќосевски"].entries())
      phones.push(await (await this.phone(LOCALES[index])).join(link, name));
    return phones;
  }

  async pass(milliseconds: number) {
    await this.server.pass(milliseconds);
    await Promise.all(this.guests.map(({ page }) => page.clock.fastForward(milliseconds)));
  }

  /** Passes the moment for reading a question, once everyone has it. */
  async read() {
    // From the server, whose clock stands still: on a slow machine, a page's moment may be over.
    const [, , id] = new URL(this.guests[0].page.url()).pathname.split("/");
    const { step, reading_left_ms } = await (await fetch(`${this.server.url}/api/rooms/${id}`)).json();
    for (const { page } of this.guests) await expect(page.locator(`#question-${step}`)).toBeVisible();
    await this.pass(reading_left_ms);
  }

  async audit(...guests: Guest[]) {
    for (const guest of guests) await guest.audit();
  }
}

export const test = base.extend({
  hall: async ({ browser, server }, use) => {
    const hall = new Hall(browser, server);
    await use(hall);
    for (const { page } of hall.guests) await page.context().close();
    expect(hall.faults).toEqual([]);
  },
});
