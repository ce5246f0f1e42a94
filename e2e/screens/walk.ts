// What every walk through the product uses: people, a pack, rooms, and the album that its screens go into.

import { expect, type Page } from "@playwright/test";
import { languageOf } from "../support/languages";
import { Player } from "../support/player";
import { SOLVERS } from "../support/puzzles";
import type { Album } from "./album";
import { longestName, longestPack } from "./longest";

const LONGEST_READING = 8000;

type Fields = Record<string, unknown>;

/** An array stands for a field that is repeated. */
function encode(fields: Fields) {
  const pairs = Object.entries(fields).flatMap(([name, value]) => [value].flat().map((one) => [name, String(one)]));
  return String(new URLSearchParams(pairs));
}

/** Sends something with the page's cookies, and returns the path that it leads to. */
export function send(page: Page, method: string, address: string, body: string | Fields) {
  const request =
    typeof body === "string"
      ? { method, body }
      : { method, body: encode(body), headers: { "content-type": "application/x-www-form-urlencoded" } };
  return page.evaluate(
    async ({ address, request }) => {
      const reply = await fetch(address, request);
      if (!reply.ok) throw new Error(`${address} gave ${reply.status}: ${await reply.text()}`);
      return new URL(reply.url).pathname;
    },
    { address, request },
  );
}

/** Solves the puzzle on screen, and does `midway` where the browser tests would check the page. */
export function solvePuzzle(player: Player, puzzle: string, midway: () => Promise<unknown> = async () => {}) {
  return SOLVERS[puzzle](Object.create(player, { audit: { value: midway } }), "keyboard");
}

export class Walk {
  readonly language: string;
  readonly pack: ReturnType<typeof longestPack>;
  /** Not a loopback address, so links and QR codes show as they do on a network. */
  readonly origin: string;

  constructor(
    readonly hall,
    readonly server,
    private readonly album: Album,
  ) {
    this.language = album.language;
    this.pack = longestPack(this.language);
    this.origin = server.url.replace("127.0.0.1", "hotseat.test");
  }

  name(number = 0) {
    return longestName(this.language, number);
  }

  /** Someone in a browser of their own, whose moves go to a room. */
  guest() {
    return this.hall.laptop({ locale: this.language, baseURL: this.origin });
  }

  /** Someone whose clock stands still, on the home page, and with a name if given its number. */
  async player(number?: number) {
    const { page } = await this.guest();
    await page.clock.pauseAt(3_600_000);
    await page.goto("/");
    if (number !== undefined) await send(page, "POST", "/players", { name: this.name(number) });
    return new Player(page, this.server);
  }

  /** Keeps the screen, once it shows `sign`. */
  async keep(name: string, { page }: Player, sign = "main") {
    await expect(page.locator(sign).first(), name).toBeVisible();
    // A jump of the clock makes a room's socket connect afresh.
    if (!sign.includes("#offline")) await expect(page.locator("#offline.shown")).toHaveCount(0);
    await this.album.add(name, page);
  }

  async visit(name: string, player: Player, address: string) {
    await player.page.goto(address);
    await this.keep(name, player);
  }

  async press(name: string, player: Player, button: string, sign: string) {
    await player.page.locator(button).first().click();
    await this.keep(name, player, sign);
  }

  async dialog(name: string, player: Player, opener: string) {
    await this.press(name, player, opener, "dialog[open]");
    await player.page.keyboard.press("Escape");
  }

  /** Returns the pack's id. */
  async importPack({ page }: Player, cards: object[] = this.pack.questions) {
    const preview = await send(page, "PUT", "/uploads?name=pack.json", JSON.stringify(cards));
    const pack = await send(page, "POST", preview, { title: this.pack.title, language: languageOf(this.language) });
    await expect(async () => {
      await page.goto(pack);
      await expect(page.locator(".pack-editor")).toBeVisible({ timeout: 100 });
    }).toPass();
    return pack.split("/").at(-1);
  }

  async play({ page }: Player, game: string, pack?: string) {
    await page.goto(await send(page, "POST", `/games/${game}${pack ? `?pack=${pack}` : ""}`, {}));
  }

  /** Of a question from the pack. */
  option({ options }: Player, right: boolean) {
    const shown = options.filter({ visible: true }).and(options.page().locator(":not(.removed)"));
    return shown.filter(right ? { hasText: this.pack.right } : { hasNotText: this.pack.right }).first();
  }

  /** Opens the big screen of a room with these rounds, and returns the room's path. */
  async openRoom({ page }: Player, rounds: Fields[], options: Fields = {}) {
    const usual = { game: "questions", from: languageOf(this.language), level: 0, count: 1, prizes: "" };
    const columns = Object.entries(usual).map(([name, value]) => [name, rounds.map((round) => round[name] ?? value)]);
    const room = crypto.randomUUID();
    const plan = { title: this.pack.title, room, ...Object.fromEntries(columns), ...options };
    await page.goto(await send(page, "POST", `/host/plans/${crypto.randomUUID()}`, plan));
    return `/rooms/${room}`;
  }

  /** Passes the moment for reading a question, which a slow browser may have seen out by itself. */
  read() {
    return this.hall.pass(LONGEST_READING);
  }

  /** Players who take a seat, and never answer. */
  async fill(room: string, count: number, firstName = 8) {
    for (let number = 0; number < count; number++) {
      const body = new URLSearchParams({ name: this.name(firstName + number) });
      expect((await fetch(this.server.url + room, { method: "POST", body })).ok).toBe(true);
    }
  }
}
