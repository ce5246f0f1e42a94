import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";

const FOLDER = join(import.meta.dirname, "../../crates/hotseat/assets/style");

export const THEMES = {
  studio: "0c1233-ffc83d-1d1500",
  lagoon: "06302e-7ce8c4-04211d",
  velvet: "2a0a2e-ff9fd6-2a0618",
  paper: "f7efe0-9c2b2e-fff8ee",
  sky: "e6f1fc-1552a8-ffffff",
};

/** Serves the styles as they are in the source, so that an edit needs no build. A narrow page is taken for a phone. */
export async function useSourceStyles(page: Page) {
  const read = (file) => readFileSync(join(FOLDER, file), "utf8");
  const files = read("main.css").match(/(?<=@import "\.\/)(?!fonts)[^"]+/g);
  const hover = page.viewportSize().width < 500 ? "none" : "hover";
  // Emulating touch won't do: Chromium forgets it once it has taken a tall picture.
  const forDevice = (style) => style.replace(/\(hover: (\w+)\)/g, (_, asked) => (asked === hover ? "all" : "print"));

  for (const sheet of ["editing", "hosting", "progress"]) {
    const body = forDevice(read(`${sheet}.css`));
    await page.route(`**/assets/${sheet}.*`, (route) => route.fulfill({ contentType: "text/css", body }));
  }
  await page.route("**/assets/style.*", async (route) => {
    const built = await (await fetch(route.request().url().replace("hotseat.test", "127.0.0.1"))).text();
    // A picture waits for its fonts, where a visitor wouldn't.
    const fonts = built.match(/@font-face\{.*?\}/g).map((face) => face.replace("optional", "block"));
    await route.fulfill({ contentType: "text/css", body: [...fonts, ...files.map(read).map(forDevice)].join("\n") });
  });
}
