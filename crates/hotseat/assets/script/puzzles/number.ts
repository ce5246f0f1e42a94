import { find, onShow } from "../screen";
import { closed, exactValue, openBrackets } from "./arithmetic";
import { type Puzzle, Tray, textsOf } from "./tray";

const SIGNS: Record<string, string> = { "-": "−", "*": "×", x: "×", х: "×", "/": "÷", ":": "÷" };

const number: Puzzle = {
  name: "number",
  move: (pieces) => ({ expression: pieces.join(" ") }),
  // It is what the player has been shown the value of.
  finished: (pieces) => (exactValue(closed(pieces)) ? closed(pieces) : undefined),
  label: (pieces) => exactValue(closed(pieces)) ?? "?",

  // Taps add only at the end, so a forgotten bracket would cost the whole expression.
  mend(pieces) {
    if (openBrackets(textsOf(pieces)) < 0) pieces.unshift({ text: "(" });
  },

  type({ key }, tray) {
    if (/^\d$/.test(key)) {
      typeDigit(key, tray);
      return true;
    }
    const sign = tray.tiles.find(({ dataset }) => dataset.piece === (SIGNS[key] ?? key));
    if (sign) tray.take(sign);
    return sign !== undefined;
  },

  changed(pieces) {
    const output = find("#value");
    const value = exactValue(closed(pieces));
    if (!output) return;
    const unknown = value === null ? output.dataset.undefined : pieces.length ? "= ?" : "";
    output.textContent = value ? `= ${value}` : (unknown ?? "");
    const hit = output.classList.toggle("hit", value === find("#target")?.textContent);
    find("#remark")?.replaceChildren(value && !hit ? remark(value, output.dataset) : "");
  },
};

/** A fraction as a decimal, or a whole number's distance from the target. */
function remark(value: string, dataset: DOMStringMap): string {
  const [above, below] = value.replace("−", "-").split("/");
  return below
    ? `≈ ${(Number(above) / Number(below))
        .toFixed(2)
        .replace(".", dataset.point ?? "")
        .replace("-", "−")}`
    : `${dataset.away} ${Math.abs(Number(above) - Number(find("#target")?.textContent))}`;
}

/** "1" may be a tile, or the start of "100", so a digit joins the number before it while it can. */
function typeDigit(digit: string, tray: Tray): void {
  const last = tray.pieces.at(-1);
  const before = last?.typed ? tray.pieces.slice(0, -1) : tray.pieces;
  const text = last?.typed ? last.text + digit : digit;
  const starts = tray.free(before).filter(({ dataset }) => dataset.piece?.startsWith(text));
  const tile = starts.find(({ dataset }) => dataset.piece === text);
  if (starts.length) tray.set([...before, { text, from: tile && tray.tiles.indexOf(tile), typed: true }]);
  else tray.take(undefined);
}

onShow((showing) => {
  const row = find(".tray.sum");
  if (row) new Tray(row, number, showing);
});
