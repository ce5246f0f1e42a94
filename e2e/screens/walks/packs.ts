import { languageOf } from "../../support/languages";
import { send, type Walk } from "../walk";

/** Importing, editing and sharing questions. */
export async function packs(walk: Walk) {
  const player = await walk.player(0);
  const { page } = player;
  const { questions, statements, title } = walk.pack;
  const upload = (name, buffer) => page.locator("[type=file]").setInputFiles({ name, mimeType: "", buffer });

  await page.goto("/packs");
  await upload("empty.csv", Buffer.from(""));
  await walk.keep("file-refused", player, ".notice");

  const rows = questions.slice(0, 3).map(({ text, options }) => [text, ...options].join("\t"));
  await upload(`${title}.tsv`, Buffer.from([...rows, questions[3].text].join("\n")));
  await walk.keep("preview-asks", player, "#ask");
  await walk.press("preview", player, "#ask button", "#playable");
  await walk.dialog("preview-cancel", player, "[data-opens=discard]");
  await walk.press("mend", player, "#skipped a", "#mend");

  await page.goto(await send(page, "POST", "/packs", { id: crypto.randomUUID() }));
  await walk.keep("editor-new", player);
  await walk.visit("empty", player, page.url().replace(/\/questions.*/, ""));

  const pack = await walk.importPack(player, [questions[0], statements[0]]);
  await walk.keep("pack", player);
  await walk.dialog("delete", player, "[data-opens=delete-pack]");
  await page.locator(".cards a").first().click();
  await page.waitForURL(/questions/);
  await upload("picture.png", await page.screenshot({ clip: { x: 0, y: 0, width: 400, height: 260 } }));
  await page.locator("#picture img").waitFor();
  await page.reload();
  await walk.keep("editor", player, ".restored");
  await page.locator("[name=option]").first().fill("");
  await walk.press("editor-refused", player, ".editor > .actions button", "#trouble");
  await page.locator("[name=option]").first().fill(walk.pack.right);
  await page.locator(".editor > .actions button").first().click();
  await page.locator("[name=shared]").click();
  const link = await page.locator("#link").inputValue();
  await walk.keep("shared", player);
  await walk.dialog("revoke", player, "[data-opens=revoke]");
  await page.locator("[name=delete]").nth(1).click();
  await walk.keep("undo", player, ".deleted");
  await walk.press("deleted", player, "#deleted", ".narrow [name=restore]");
  await walk.visit("guest", await walk.player(), link);
  await walk.visit("list", player, "/packs");

  await walk.play(player, "sixty", pack);
  await walk.keep("picture", player, ".shown");
  await player.move(walk.option(player, false), 350);
  await walk.keep("picture-result", player, "#finale");
  await page.goto(await send(page, "POST", `/practice?pack=${pack}`, {}));
  await player.move(walk.option(player, true), 350);
  await walk.keep("picture-reveal", player, ".reveal");
  await walk.openRoom(player, [{ from: pack }]);
  await page.clock.resume();
  await page.locator("#next").click();
  await page.locator(".announcement").waitFor();
  await page.locator("#next").click();
  await page.locator(".shown").waitFor();
  await walk.read();
  await walk.keep("picture-on-screen", player, "#room:not([data-opens-in]) .shown");

  // Enough of them that the import takes a moment, in which the pack's page is asked for until it stops redirecting.
  const many = Array.from({ length: 6000 }, (_, number) => ({ text: `${number}?`, kind: "statement", answer: true }));
  await page.goto("/packs");
  const preview = await send(page, "PUT", "/uploads?name=pack.json", JSON.stringify(many));
  const importing = send(page, "POST", preview, { title, language: languageOf(walk.language) });
  await page.evaluate(
    async (address) => {
      let reply: Response;
      do reply = await fetch(address, { redirect: "manual" });
      while (!reply.ok);
      document.body = new DOMParser().parseFromString(await reply.text(), "text/html").body;
    },
    preview.replace("/preview", ""),
  );
  await walk.keep("importing", player, "progress");
  await importing;
}
