// A puzzle's moves that the server doesn't have yet. They go one at a time, also after a reload.

import { find } from "../screen";
import { Draft } from "./draft";

interface Unsent<Move> {
  /** The first one's sequence number. */
  seq: number;
  moves: Move[];
}

export class Outbox<Move> {
  /** The move that this screen refuses. */
  readonly refused: Move | undefined;
  private readonly draft: Draft<Unsent<Move>>;

  /** For each new screen, which shows what has arrived. */
  constructor(puzzle: string) {
    const shown = Number(find<HTMLInputElement>("#moves [name=seq]")?.value);
    this.draft = new Draft<Unsent<Move>>(`${puzzle}-unsent`, { seq: shown, moves: [] });
    const unsent = this.draft.read();
    // Another tab may be ahead of this one.
    const seq = Math.max(shown, unsent.seq);
    const moves = unsent.moves.slice(seq - unsent.seq);
    if (find("#notice")) this.refused = moves.shift();
    this.draft.write({ seq, moves });
    // After the other listeners, one of which may open a room's socket.
    queueMicrotask(() => this.send());
  }

  get moves(): Move[] {
    return this.draft.read().moves;
  }

  add(move: Move): void {
    const { seq, moves } = this.draft.read();
    if (JSON.stringify(move) !== JSON.stringify(moves.at(-1))) this.draft.write({ seq, moves: [...moves, move] });
    this.send();
  }

  /** While a move is on its way this does nothing, and its reply makes a new outbox. */
  private send(): void {
    const [move] = this.moves;
    const button = find<HTMLButtonElement>("#send");
    if (!move || !button) return;
    button.value = JSON.stringify(move);
    button.click();
  }
}
