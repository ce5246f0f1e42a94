// Filling a row of Code breaker. The next row can be filled while the last one's pegs are on their way.

import { find, findAll, onShow } from "../screen";
import { play } from "../sound";
import { say } from "../speech";
import { Draft } from "./draft";
import { Outbox } from "./outbox";

interface Row {
  number: number;
  /** 0 for an empty place. */
  symbols: number[];
}

onShow(({ signal }) => {
  const made = Number(find("#guesses")?.dataset.made);
  const confirm = find<HTMLButtonElement>("#hand-in");
  if (Number.isNaN(made) || !confirm) return;

  const slots = (row: number): HTMLButtonElement[] => findAll(`#guess-${row} button`);
  const blank = (row: number): Row => ({ number: row, symbols: slots(made).map(() => 0) });
  const empty = slots(made)[0]?.firstChild;
  const draft = new Draft("code", blank(made));
  const outbox = new Outbox<{ guess: number[] }>("code");
  const [unsent] = outbox.moves;
  const open = unsent ? made + 1 : made;
  let row = draft.read().number === open ? draft.read() : blank(open);

  function draw({ number, symbols }: Row, isFinal: boolean): void {
    for (const [place, slot] of slots(number).entries()) {
      const symbol = document.querySelector(`[data-symbol="${symbols[place]}"] svg`);
      if (!(symbol ?? empty)?.isEqualNode(slot.firstChild))
        slot.replaceChildren((symbol ?? empty)?.cloneNode(true) ?? "");
      slot.disabled = isFinal || !symbol;
      slot.onclick = () => put(place, 0);
    }
  }

  function change(next: Row): void {
    row = next;
    draft.write(row);
    for (const guess of findAll(".guess")) guess.classList.toggle("now", guess.id === `guess-${row.number}`);
    draw(row, false);
    if (confirm) confirm.disabled = row.number !== made || row.symbols.includes(0);
  }

  function send(): void {
    outbox.add({ guess: row.symbols });
    draw(row, true);
    change(blank(made + 1));
  }

  function put(place: number, symbol: number): void {
    if (place < 0) return;
    play("tap");
    change({ ...row, symbols: row.symbols.map((old, other) => (other === place ? symbol : old)) });
    say(document.querySelector(`[data-symbol="${symbol}"] svg`)?.getAttribute("aria-label"));
    // Or Enter would press the symbol that has the focus.
    if (!confirm?.disabled && document.activeElement?.matches("[data-symbol]:focus-visible")) confirm?.focus();
  }

  for (const button of findAll("[data-symbol]")) {
    button.addEventListener("click", () => put(row.symbols.indexOf(0), Number(button.dataset.symbol)), { signal });
  }
  find("#erase")?.addEventListener("click", () => put(row.symbols.map(Boolean).lastIndexOf(true), 0), { signal });
  find("#clear")?.addEventListener("click", () => change(blank(row.number)), { signal });
  confirm.addEventListener("click", send, { signal });
  if (unsent) draw({ number: made, symbols: unsent.guess }, true);
  change(row);
});
