// Ten times the work, against the work itself: time, memory and the repository.
import fs from "node:fs";
import { join } from "node:path";
import { addressOf, composeReply, git, scratch, TestClub } from "../tests/support/club.ts";
import { playToFirstScene } from "../tests/support/story.ts";
import { BenchClub, passage } from "./clubs.ts";
import { compare, within } from "./measure.ts";

const TENFOLD = { goal: 11, runs: 3 };

/** Runs a command, and gives its peak resident memory in MB. */
async function peakOf(club, args) {
  const [hook, figure] = ["peak.cjs", "peak"].map((name) => join(scratch(), name));
  fs.writeFileSync(
    hook,
    `process.on("exit", () => require("fs").writeFileSync(${JSON.stringify(figure)}, String(process.resourceUsage().maxRSS)));`,
  );
  await club.time(args, /./, { env: { NODE_OPTIONS: `--require ${hook}` } });
  return Number(fs.readFileSync(figure, "utf8")) / 1024;
}

function clean({ club }) {
  for (const made of ["_site", ".nightpost"]) fs.rmSync(join(club.dir, made), { recursive: true, force: true });
}

export async function* growthRows(rig) {
  const [small, large] = [await rig.clubOf(1000), await rig.clubOf(10_000)];
  const build = (club) => () => clean(club) ?? club.time(["build"]);
  const verify = (club) => () => club.time(["verify"]);
  yield compare("`build`, 10,000 passages", build(large), "1,000 passages", build(small), { ...TENFOLD, runs: 1 });
  yield compare("`verify`, 10,000 passages", verify(large), "1,000 passages", verify(small), TENFOLD);
  clean(large);
  yield within("Peak memory of that `build`", await peakOf(large, ["build"]), 512, "MB");
  await large.reply();
  yield within("Peak memory of a turn, 10,000 passages", await peakOf(large, ["turn"]), 512, "MB");

  const [few, many] = [
    await BenchClub.create(rig.server, rig.command, { games: 10 }),
    await BenchClub.create(rig.server, rig.command, { games: 100 }),
  ];
  yield compare("`build`, 100 games", build(many), "10 games", build(few), { ...TENFOLD, runs: 1 });

  const club = await BenchClub.create(rig.server, rig.command);
  const waiting = (replies) => async () => {
    for (let reply = 0; reply < replies; reply++)
      rig.server.deliver(await composeReply(club.letter, addressOf("Ann"), passage()));
    return club.time(["turn", "--no-site"], new RegExp(`Read ${replies} replies\\.`));
  };
  yield compare("A turn with 500 replies waiting", waiting(500), "50 replies", waiting(50), { ...TENFOLD, runs: 1 });

  yield* repositoryRows();
}

/** One game's packed history, after so many turns and after ten times as many. */
async function* repositoryRows() {
  const club = await TestClub.create({ settings: { "send-limit": "100000" } });
  await playToFirstScene(club);
  const letter = await club.newest("Ann");
  const packed = () => {
    git(club.dir, "gc", "--quiet", "--prune=now");
    return Number(/size-pack: (\d+)/.exec(git(club.dir, "count-objects", "-v"))[1]);
  };
  const before = packed();
  const grownBy = async (turns) => {
    for (let turn = 0; turn < turns; turn++) {
      await club.reply("Ann", passage(), { letter });
      await club.turn();
    }
    return packed() - before;
  };
  const baseline = await grownBy(50);
  const ours = await grownBy(450);
  yield {
    work: "The repository's growth in 500 one-reply turns",
    ours,
    baselineName: "50 turns",
    baseline,
    goal: 11,
    unit: "KB",
  };
}
