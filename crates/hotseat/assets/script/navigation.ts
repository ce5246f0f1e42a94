// Forms are sent without a page load, so that a game has no flicker and its sound plays on.

import { problemIn, showProblem } from "./problems";
import { type Reply, request } from "./request";
import { after, canShow, find, onClick, onShow, show } from "./screen";
import { holdSuspense } from "./suspense";

/** Lets the server's clock pass a deadline before we ask about it. */
const WAKE_MARGIN_MS = 25;

let submitting = false;
let refreshing = new AbortController();

export function fieldsOf(form: HTMLFormElement): URLSearchParams {
  return new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

async function submit(form: HTMLFormElement, button: HTMLButtonElement | null): Promise<void> {
  if (submitting) return;
  submitting = true;
  refreshing.abort();
  find("main")?.setAttribute("aria-busy", "true");

  const fields = fieldsOf(form);
  if (button?.name) fields.set(button.name, button.value);
  const action = new URL(button?.getAttribute("formaction") ?? form.getAttribute("action") ?? "", location.href);
  const posting = (button?.formMethod || form.method) === "post";
  if (!posting) action.search = String(fields);
  const sending = request(action.href, posting ? fields : null, new AbortController().signal);
  const reply = await (button ? holdSuspense(button, sending) : sending);
  submitting = false;
  if (!reply) return;
  const problem = problemIn(reply.page);
  if (problem && isWorthKeeping(form, problem)) {
    find("main")?.removeAttribute("aria-busy");
    showProblem(problem, () => (button ? button.click() : form.requestSubmit()));
  } else arrive(reply);
}

/** Whether the form has something typed or picked in it, or can be sent again after signing in. */
function isWorthKeeping(form: HTMLFormElement, problem: HTMLElement): boolean {
  if (form.closest("#stage") || find("main [data-problem]")) return false;
  return problem.matches("form") || !!find("input:not([type=hidden]), textarea, select", form);
}

/** Asks how things stand now. A move on its way will bring the same news. */
async function refresh(): Promise<void> {
  if (submitting) return;
  refreshing.abort();
  refreshing = new AbortController();
  const reply = await request(location.href, null, refreshing.signal);
  if (reply) arrive(reply);
}

export function arrive(reply: Reply): void {
  const { page, url } = reply;
  if (!canShow(page)) {
    location.assign(url);
    return;
  }
  const moved = new URL(url).pathname !== location.pathname;
  // "Back" should leave a game or a list, not step through its screens.
  history[moved && !find("[data-moment]") ? "pushState" : "replaceState"](null, "", url);
  show(reply, moved);
}

document.addEventListener("submit", (event) => {
  const form = event.target as HTMLFormElement;
  const button = event.submitter as HTMLButtonElement | null;
  if (event.defaultPrevented || (button?.formMethod || form.method) === "dialog") return;
  event.preventDefault();
  void submit(form, button);
});

onShow(({ receivedAt, signal }) => {
  const wake = find("[data-wake]")?.dataset.wake;
  if (wake) after(receivedAt + Number(wake) + WAKE_MARGIN_MS - performance.now(), signal, refresh);
});

// A link to the fragment would count as a step in the history.
onClick("#skip", () => find("#main")?.focus());
addEventListener("popstate", () => location.reload());
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
// A phone that slept, or another tab, may have left this screen behind.
document.addEventListener("visibilitychange", () => !document.hidden && find("#stage") && refresh());
