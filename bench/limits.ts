// Input past each limit, through a whole turn under a 512 MB heap; then the reader's worst inputs by themselves.
import { BenchClub } from "./clubs.ts";
import { medianOf, within } from "./measure.ts";
import { benchReading } from "./reading.ts";

const PAST = [
  ["25 MB a message", "A map.", { attachments: [{ filename: "map.tif", content: Buffer.alloc(20_000_000) }] }],
  ["100 KB of text", "The tide comes in. ".repeat(6000)],
  ["100 orders", "help\n\n".repeat(101)],
];

export async function* limitRows({ server, command }) {
  const club = await BenchClub.create(server, command);
  const env = { NODE_OPTIONS: "--max-old-space-size=512" };
  for (const [limit, text, fields] of PAST) {
    const turn = async () => {
      await club.club.reply("Ann", text, { letter: club.letter, ...fields });
      return club.time(["turn", "--no-site"], /1 refused.*Sent/, { env });
    };
    yield within(`A turn that refuses a reply past ${limit}`, await medianOf(turn, 3), 1000);
  }
  const rows = await benchReading();
  for (const against of new Set(rows.map(({ baselineName }) => baselineName))) {
    const alike = rows.filter(({ baselineName }) => baselineName === against);
    const worst = alike.reduce((a, b) => (b.ours / b.baseline > a.ours / a.baseline ? b : a));
    yield { ...worst, work: `${worst.work} (the worst of ${alike.length} such)` };
  }
}
