// Every screen, in every language, three widths and two themes: pictured into `gallery/`, and checked.
//
//   npm run screens -- -g "night in ru"   takes one walk
//   SCREENS=podium npm run screens        pictures only the screens whose names match
//   REDRAW=1 npm run screens              pictures the last run's screens again, in the styles as they are now

import { TRANSLATIONS } from "../support/languages";
import { test } from "../support/room";
import { expect } from "../support/test";
import { Album } from "./album";
import { Darkroom } from "./darkroom";
import { Walk } from "./walk";
import { admin } from "./walks/admin";
import { duel } from "./walks/duel";
import { hotSeat } from "./walks/hot-seat";
import { night } from "./walks/night";
import { packs } from "./walks/packs";
import { puzzles } from "./walks/puzzles";
import { quizzes } from "./walks/quizzes";
import { returns } from "./walks/returns";
import { players, site } from "./walks/site";

const WALKS = { night, "hot-seat": hotSeat, returns, quizzes, puzzles, site, packs, duel, admin, players };
const wanted = new RegExp(process.env.SCREENS ?? "");

for (const [name, take] of Object.entries(WALKS))
  for (const language of TRANSLATIONS)
    test(`${name} in ${language}`, async ({ browser, hall, server }) => {
      const album = new Album(name, language);
      if (!process.env.REDRAW) {
        album.clear();
        await take(new Walk(hall, server, album));
        for (const { page } of hall.guests) await page.context().close();
      }
      const screens = album.screens().filter((screen) => wanted.test(screen.name));
      test.skip(!screens.length);

      const darkroom = await Darkroom.open(browser, server.url);
      const findings = [];
      for (const screen of screens) findings.push(...(await darkroom.develop(screen)));
      await darkroom.close();
      expect(findings.join("\n")).toBe("");
    });
