// An order's or a detail's value, while its lines are still being gathered.
import type { Field } from "../../contract.ts";
import { overflows, type Placed } from "./layout.ts";
import { itemsOf } from "./yaml.ts";

const BLOCK_SCALAR = /^[|>][+-]?\d?$/;

export class OpenValue {
  /** The lines that it was read from. */
  readonly typed: string[];
  /** The pieces of each item of a list, or of the one value. */
  private readonly items: string[][] = [];
  private readonly block: boolean;
  private listing = false;
  private last: Placed;

  /** With no field, it takes no value and nothing continues it. */
  constructor(
    readonly word: string,
    readonly field: Field | undefined,
    readonly first: Placed,
    value: string,
  ) {
    this.block = BLOCK_SCALAR.test(value);
    if (value && !this.block) this.items.push([value]);
    this.typed = [first.raw.trim()];
    this.last = first;
  }

  private get open(): boolean {
    return this.listing || this.items.length === 0;
  }

  /** Takes a line that is its own even if it looks like an order: one of a block scalar, or a count. */
  claims(line: Placed): boolean {
    if (this.block && line.indent > this.first.indent) return this.add(line, line.tidy, false);
    if (this.field?.kind !== "counts" || !(this.open || this.last.text.endsWith(","))) return false;
    // In YAML, a list that was indented ends where the indent does.
    if (this.listing && this.last.indent > this.first.indent && line.indent <= this.first.indent) return false;
    if (/^\d+,?$/.test(line.rest)) return this.add(line, `${line.label} ${line.rest}`, true);
    return !line.key && !line.wrapped && /^.{1,60} \d{1,3},?$/.test(line.text) && this.add(line, line.text, true);
  }

  /** An indented or bulleted line belongs to an empty word, even across blank lines. */
  awaits(line: Placed): boolean {
    return this.field !== undefined && this.open && line.indent > this.first.indent;
  }

  /** Where every line has a blank one after it, only a sentence that plainly runs on continues a value. */
  runsOn(line: Placed): boolean {
    if (line.gap.length !== 1 || /[.!?]["']?$/.test(this.last.text)) return false;
    const lowerCase = /^\p{Ll}/u.test(line.text);
    const indented = line.indent > this.first.indent && !line.bulleted;
    return (
      (indented && lowerCase) || (lowerCase && overflows(this.last, line)) || (this.items.length === 0 && this.block)
    );
  }

  /** Goes on with the value, or gives the next item of its list. */
  extend(line: Placed): true {
    const item = line.bulleted && this.open;
    return this.add(line, item ? line.text : line.tidy, item);
  }

  private add(line: Placed, piece: string, item: boolean): true {
    if (item || this.items.length === 0) this.items.push([]);
    this.items.at(-1)?.push(piece);
    this.listing ||= item;
    this.typed.push(line.raw.trim());
    this.last = line;
    return true;
  }

  values(single = false): string[] {
    const { field } = this;
    if (!field) return [""];
    const values = this.items.flatMap((pieces) =>
      this.block ? pieces.join(" ") : itemsOf(pieces.join(" "), field, single),
    );
    if (field.kind !== "counts" && field.kind !== "names" && values.length > 0) return values;
    return [values.map((value) => value.replace(/,$/, "")).join(", ")];
  }
}
