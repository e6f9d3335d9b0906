// A relay or a list that cannot add its footer to the text adds it as a part of its own.
import { bytesOf, readHeaders } from "../envelope.ts";

const LONGEST = 4096;

async function headerOf(part: Uint8Array, name: string): Promise<string> {
  return (await readHeaders(part)).headers.find(({ key }) => key === name)?.value ?? "";
}

/** Its type, unless it is a file. */
async function textTypeOf(part: Uint8Array): Promise<string> {
  const [type, disposition] = [await headerOf(part, "content-type"), await headerOf(part, "content-disposition")];
  return /attachment|name\*?=/i.test(`${type} ${disposition}`) ? "" : type || "text/plain";
}

/**
 * The message without such a part, and the part. It is short, last, and directly follows the text: a mail program
 * splits what its user wrote only round a picture or a file.
 */
export async function withoutRelayPart(source: Uint8Array): Promise<[own: Uint8Array, part: Uint8Array] | undefined> {
  const type = await headerOf(source, "content-type");
  const boundary = /^multipart\/mixed\b.*?\bboundary="?([^";]+)/is.exec(type)?.[1];
  if (!boundary) return undefined;
  const [bytes, mark] = [bytesOf(source), `\n--${boundary}`];
  const before = (at: number) => (at > 0 ? bytes.lastIndexOf(mark, at - 1) : -1);
  const end = bytes.lastIndexOf(`${mark}--`);
  const last = before(end);
  const previous = before(last);
  if (previous < 0 || end - last > LONGEST) return undefined;
  const partAt = (from: number, to: number) => bytes.subarray(bytes.indexOf("\n", from + 1) + 1, to);
  const part = partAt(last, end);
  const follows = /^(?:text\/(?:plain|html)|multipart\/)/i.test(await textTypeOf(partAt(previous, last)));
  if (!follows || !/^text\/(?:plain|html)/i.test(await textTypeOf(part))) return undefined;
  return [Buffer.concat([bytes.subarray(0, last), bytes.subarray(end)]), part];
}
