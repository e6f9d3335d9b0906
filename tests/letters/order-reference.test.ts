import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { orderReference, REFERENCE } from "../../scripts/order-reference.ts";

test("docs/orders.md says what the declarations say", () => {
  const stale = "docs/orders.md is stale. Rewrite it with: npx tsx scripts/order-reference.ts";
  expect(readFileSync(REFERENCE, "utf8").replaceAll("\r\n", "\n"), stale).toBe(orderReference());
});
