/** A message that an editor or a shell saved, as it was sent: no byte-order mark, UTF-16 or empty lines before its headers. */
export function asSent(file: Buffer): Buffer {
  const bytes = file[0] === 0xff && file[1] === 0xfe ? Buffer.from(file.toString("utf16le")) : file;
  return bytes.subarray(/^(?:\xef\xbb\xbf)?[\r\n]*/.exec(bytes.toString("latin1", 0, 1024))?.[0].length);
}
