/** A message that an editor saved, as it was sent: no byte-order mark or empty lines before its headers. */
export const asSent = (file: Buffer) =>
  file.subarray(/^(?:\xef\xbb\xbf)?[\r\n]*/.exec(file.toString("latin1", 0, 1024))?.[0].length);
