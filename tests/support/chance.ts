import { createHash } from "node:crypto";

const sha = (text) => createHash("sha256").update(text).digest("hex");

/** Luck that a seed fixes. Faces pushed onto `queue` come up first. */
export function seededChance(seed, queue = []) {
  return {
    queue,
    proof(draw, sides) {
      if (queue.length === 0) return sha(`${seed}:${draw}`);
      if (queue.length < sides.length) throw new Error(`${sides.length} faces were wanted, and ${queue.length} fixed`);
      const faces = queue.splice(0, sides.length);
      const number = faces.reduceRight((rest, face, at) => rest * BigInt(sides[at]) + BigInt(face - 1), 0n);
      return number.toString(16).padStart(64, "0");
    },
    commitment: (draw) => sha(sha(`${seed}:${draw}`)),
    hidden: (purpose) => sha(`${seed}:hidden:${purpose}`),
  };
}
