// A row of pieces taken from a rack: the letters of a word, or the numbers and signs of an expression.

import { isForGame } from "../keys";
import { after, find, findAll, type Showing } from "../screen";
import { play } from "../sound";
import { Draft, refuse, timeLeft } from "./draft";
import { Outbox } from "./outbox";

interface Piece {
  text: string;
  /** The place on the rack that it has left empty. */
  from?: number;
  /** It was typed, so more digits may follow. */
  typed?: boolean;
}

type Move = Record<string, string> | "give_up";

export interface Puzzle {
  name: string;
  /** The move that hands these pieces in. */
  move(pieces: string[]): Move;
  /** The answer that the pieces come to, for when no slip can be mended. Nothing if they make none. */
  finished(pieces: string[]): string[] | undefined;
  /** Acts on a key, and says whether it was one of the puzzle's. */
  type(event: KeyboardEvent, tray: Tray): boolean;
  /** The answer in short, for the button that brings it back. */
  label(pieces: string[]): string;
  /** Supplies what the piece just taken needs. */
  mend?(pieces: Piece[]): void;
  changed?(pieces: string[]): void;
}

const MOST_PIECES = 40;

export const textsOf = (pieces: Piece[]): string[] => pieces.map(({ text }) => text);

const split = (answer: string): string[] => answer.match(/\d+|\S/g) ?? [];
const keptBy = (move: Move | undefined): string | undefined => (typeof move === "object" ? move.keep : undefined);

export class Tray {
  readonly tiles = findAll("#rack [data-piece]");
  private readonly draft: Draft<Piece[]>;
  private readonly outbox: Outbox<Move>;

  constructor(
    private readonly row: HTMLElement,
    private readonly puzzle: Puzzle,
    private readonly showing: Showing,
  ) {
    this.draft = new Draft<Piece[]>(puzzle.name, []);
    this.outbox = new Outbox<Move>(puzzle.name);
    const refused = keptBy(this.outbox.refused);
    if (refused && !this.pieces.length) this.draft.write(this.fromRack(split(refused)));
    const { signal } = showing;
    for (const tile of this.tiles) tile.addEventListener("click", () => this.take(tile), { signal });
    find("#erase")?.addEventListener("click", () => this.set(this.pieces.slice(0, -1)), { signal });
    find("#clear")?.addEventListener("click", () => this.set([]), { signal });
    find("#keep")?.addEventListener("click", () => this.keep(), { signal });
    find("#kept")?.addEventListener("click", () => this.set(this.fromRack(this.kept)), { signal });
    find("#hand-in")?.addEventListener("click", () => this.handIn(), { signal });
    addEventListener("storage", () => this.draw(), { signal });
    // Before the shortcuts, since here M is a letter.
    document.addEventListener("keydown", (event) => this.press(event), { signal, capture: true });
    // After a refusal at the last moment, sending the same again would not help.
    const left = timeLeft(showing);
    if (left < Infinity && (left > 0 || !find("#notice"))) after(left, signal, () => this.handInAsItIs());
    this.draw();
  }

  get pieces(): Piece[] {
    return this.draft.read();
  }

  /** The answer that is put aside: the one on its way to the server, or else the one that is there. */
  private get kept(): string[] {
    return split(this.outbox.moves.map(keptBy).filter(Boolean).at(-1) ?? find("#kept")?.dataset.answer ?? "");
  }

  /** The tiles that are still on the rack. */
  free(pieces = this.pieces): HTMLElement[] {
    return this.tiles.filter((_, place) => pieces.every(({ from }) => from !== place));
  }

  take(tile: HTMLElement | undefined): void {
    const pieces = [...this.pieces, this.pieceOf(tile)];
    this.puzzle.mend?.(pieces);
    if (tile && this.free().includes(tile)) this.set(pieces);
    else refuse(this.row);
  }

  set(pieces: Piece[]): void {
    if (pieces.length > MOST_PIECES || timeLeft(this.showing) <= 0) return;
    this.draft.write(pieces);
    find("#notice")?.remove();
    play("tap");
    this.draw();
  }

  private press(event: KeyboardEvent): void {
    if (!isForGame(event) || !this.puzzle.type(event, this)) return;
    event.preventDefault();
    find("#title")?.focus();
  }

  private fromRack(texts: string[]): Piece[] {
    const pieces: Piece[] = [];
    for (const text of texts) {
      pieces.push(this.pieceOf(this.free(pieces).find(({ dataset }) => dataset.piece === text)));
    }
    return pieces;
  }

  private pieceOf(tile: HTMLElement | undefined): Piece {
    const from = tile && !("endless" in tile.dataset) ? this.tiles.indexOf(tile) : undefined;
    return { text: tile?.dataset.piece ?? "", from };
  }

  private keep(): void {
    this.outbox.add({ keep: this.puzzle.finished(textsOf(this.pieces))?.join("") ?? "" });
    this.set([]);
  }

  private handIn(): void {
    this.outbox.add(this.puzzle.move(this.pieces.length ? textsOf(this.pieces) : this.kept));
  }

  /** The server counts the better of this and what is kept. */
  private handInAsItIs(): void {
    const answer = this.puzzle.finished(textsOf(this.pieces)) ?? this.puzzle.finished(this.kept);
    this.outbox.add(answer ? this.puzzle.move(answer) : "give_up");
  }

  private draw(): void {
    const { pieces, row } = this;
    const free = this.free(pieces);
    for (const tile of this.tiles) tile.setAttribute("aria-disabled", String(!free.includes(tile)));

    // The pieces that stay are left alone, so that only a new one is announced and pops in.
    const same = [...row.children].findIndex((button, place) => button.textContent !== pieces[place]?.text);
    while (same >= 0 && row.children.length > same) row.lastElementChild?.remove();
    for (const [place, { text }] of [...pieces.entries()].slice(row.children.length)) {
      const button = row.appendChild(document.createElement("button"));
      Object.assign(button, { type: "button", textContent: text });
      button.onclick = () => this.set(this.pieces.filter((_, other) => other !== place));
    }

    const texts = textsOf(pieces);
    const aside = this.kept;
    find("#keep")?.toggleAttribute("disabled", !this.puzzle.finished(texts)?.length);
    // Disabled too, since its key would press a button that is only hidden.
    find("#kept")?.toggleAttribute("disabled", !aside.length);
    find("#kept")?.toggleAttribute("hidden", !aside.length);
    find("#kept-text")?.replaceChildren(this.puzzle.label(aside));
    find("#hand-in")?.toggleAttribute("disabled", !texts.length && !aside.length);
    this.puzzle.changed?.(texts);
  }
}
