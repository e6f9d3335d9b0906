/** Where a game's luck comes from. The engine holds no key, so this is handed in. */
export interface Chance {
  /** The proof of draw number `draw`: 64 hex digits. `sides` is given so that tests can fix the faces. */
  proof(draw: number, sides: readonly number[]): string;
  /** The SHA-256 of that proof's text, published one draw ahead. */
  commitment(draw: number): string;
  /** 64 hex digits for `purpose` that are never published. */
  hidden(purpose: string): string;
}

/** Reads a proof as one large number and takes a face from 1 to `sides` off it for each die. */
export function facesOf(proof: string, sides: readonly number[]): number[] {
  let rest = BigInt(`0x${proof}`);
  return sides.map((count) => {
    const face = Number(rest % BigInt(count)) + 1;
    rest /= BigInt(count);
    return face;
  });
}
