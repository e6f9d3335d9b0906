import { readFileSync, statSync } from "node:fs";
import { readMail } from "../../mailer/read/index.ts";
import { MOST_MESSAGE_BYTES } from "../../mailer/read/limits.ts";
import { asSent } from "../../mailer/read/saved.ts";
import { Fault } from "../fault.ts";
import { printable } from "../terminal.ts";

export async function printReading(file: string, json: boolean): Promise<void> {
  if (statSync(file).size > MOST_MESSAGE_BYTES) throw new Fault(`${file} is over the limit of 25 MB a message.`);
  const reading = await readMail(asSent(readFileSync(file)));
  const { automatic, text, refused, noReply, guesses } = reading;
  const notes = [noReply ?? [], reading.notes, guesses.map(({ note }) => note)].flat();
  if (refused && !automatic) throw new Fault(`${file} would be refused: ${refused}`);
  if (json) console.log(JSON.stringify({ automatic, text, notes }, null, 2));
  else
    console.log(
      printable(
        [automatic ? "(Automatic mail, which would get no answer.)" : text, ...notes.map((note) => `(${note})`)].join(
          "\n\n",
        ),
      ),
    );
}
