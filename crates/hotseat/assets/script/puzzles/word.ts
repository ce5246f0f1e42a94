import { find, onShow } from "../screen";
import { type Puzzle, Tray } from "./tray";

const word: Puzzle = {
  name: "word",
  move: (letters) => ({ word: letters.join("") }),
  finished: (letters) => letters,
  label: (letters) => letters.join(""),

  type({ key, code }, tray) {
    if (key.length !== 1 || key === " ") return false;
    // A letter of the game's alphabet is itself. Any other stands for the one that has its key.
    const letter = key.toLowerCase();
    const isOwn = find("#rack")?.dataset.alphabet?.includes(letter);
    const fits = ({ dataset }: HTMLElement): boolean | undefined =>
      isOwn ? dataset.types?.includes(letter) : dataset.codes?.split(" ").includes(code);
    tray.take(tray.free().find(fits));
    return true;
  },
};

onShow((showing) => {
  const row = find(".tray.word");
  if (row) new Tray(row, word, showing);
});
