// Sends a report beside the game, without redrawing it.

import { arrive } from "./navigation";
import { saysPlayerChanged } from "./player";
import { pause, request } from "./request";
import { find, onClick } from "./screen";

const THANKS_MS = 3000;

let number = "";

onClick(".report", ({ dataset }) => {
  number = dataset.number ?? "";
});

onClick("#report [value]", async (button) => {
  const body = new URLSearchParams({ number, reason: button.getAttribute("value") ?? "" });
  const reply = await request(find("#report")?.dataset.sendsTo ?? "", body, new AbortController().signal);
  if (reply && saysPlayerChanged(reply.page)) arrive({ ...reply, url: location.href });
  if (!reply?.ok) return;
  find("#reported")?.classList.add("shown");
  await pause(THANKS_MS);
  find("#reported")?.classList.remove("shown");
});
