// A refusal that a form has no place for is shown over its page, so that nothing typed is lost.

import { fieldsOf } from "./navigation";
import { request } from "./request";
import { find } from "./screen";

/** The part of a reply that says what went wrong. It is a form if signing in would put that right. */
export const problemIn = (page: Document): HTMLElement | null => find("[data-problem]", page);

/** Once the administrator has signed in again, `retry` sends what was refused. */
export function showProblem(problem: HTMLElement, retry: () => void): void {
  const dialog = document.createElement("dialog");
  dialog.className = "card";
  dialog.setAttribute("aria-label", find("h1", problem)?.textContent ?? "");
  problem.classList.remove("card", "narrow");
  dialog.append(problem);
  dialog.onclose = () => dialog.remove();
  find("[data-back]", problem)?.addEventListener("click", (event) => {
    event.preventDefault();
    dialog.close();
  });
  dialog.onsubmit = async (event) => {
    event.preventDefault();
    const reply = await request("/admin", fieldsOf(event.target as HTMLFormElement), new AbortController().signal);
    if (!reply || !dialog.open) return;
    dialog.close();
    const next = problemIn(reply.page);
    if (next) showProblem(next, retry);
    else retry();
  };
  document.body.append(dialog);
  dialog.showModal();
}
