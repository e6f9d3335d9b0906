// What a person waits for at a terminal or a page, on the large game. None may go quiet for over a second.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { scratch } from "../tests/support/club.ts";
import { lengthen, passage } from "./clubs.ts";
import { medianOf, within } from "./measure.ts";

const LARGE = 10_000;

/** A rehearsal makes its own club, so its game is lengthened behind its back. */
async function* tryRows(command) {
  const TMPDIR = scratch();
  const began = performance.now();
  const child = spawn(process.execPath, [command, "try", "--players", "4"], { env: { ...process.env, TMPDIR } });
  try {
    const [origin] = /http:\S+(?=\/ )/.exec((await once(child.stdout, "data")).join());
    yield within("`try`, until its page is there", performance.now() - began, 1000);
    const reply = async () => {
      await fetch(`${origin}/site/`);
      const { letters } = await (await fetch(`${origin}/table`)).json();
      const body = JSON.stringify({ letter: letters.at(-1).number, text: `ooc: ${passage().split("\n")[0]}` });
      const sent = performance.now();
      const { news } = await (await fetch(`${origin}/reply`, { method: "POST", headers: { origin }, body })).json();
      if (!/Read 1 reply\./.test(news)) throw new Error(`The rehearsal said: ${news}`);
      return performance.now() - sent;
    };
    yield within("A reply in `try`, new game", await medianOf(reply, 3), 1000);
    await fetch(`${origin}/site/`);
    await lengthen(join(TMPDIR, fs.readdirSync(TMPDIR)[0]), "rehearsal", LARGE);
    await reply();
    yield within("A reply in `try`, 10,000 passages", await medianOf(reply, 3), 1000);
  } finally {
    if (child.kill()) await once(child, "exit");
  }
}

export async function* commandRows({ clubOf, command }) {
  const club = await clubOf(LARGE);
  const message = join(scratch(), "reply.eml");
  fs.writeFileSync(message, await club.reply());
  await club.time(["turn", "--no-site"]);
  yield within("`status`, 10,000 passages", await medianOf(() => club.time(["status", "story"])), 1000);
  yield within("`read`, a reply in that game", await medianOf(() => club.time(["read", message])), 1000);
  yield within("`verify`, its longest silence", (await club.run(["verify"])).silence, 1000);
  yield* tryRows(command);
}
