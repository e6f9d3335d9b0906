// Sealing: AES-256-GCM over JSON that is padded to a size class, so that its length says little.
import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";

const SMALLEST = 512;
const [NONCE, TAG] = [12, 16];

export const newKey = () => randomBytes(32).toString("base64url");

export const keyedHash = (key: string, ...parts: (string | number | Uint8Array)[]) =>
  parts
    .reduce(
      (mac, part) => mac.update(typeof part === "number" ? String(part) : part).update("\0"),
      createHmac("sha256", key),
    )
    .digest();

/** `place` says where the result belongs, and it will open nowhere else. */
export function seal(key: string, place: string, value: unknown): string {
  const packed = deflateRawSync(JSON.stringify(value));
  // A deflate stream marks its own end, so the zeros after it need no length.
  const padded = Buffer.concat([packed], Math.max(SMALLEST, 2 ** Math.ceil(Math.log2(packed.length))));
  const nonce = randomBytes(NONCE);
  const cipher = createCipheriv("aes-256-gcm", keyedHash(key, "seal", place), nonce);
  return Buffer.concat([nonce, cipher.update(padded), cipher.final(), cipher.getAuthTag()]).toString("base64");
}

/** Nothing if the key is wrong, or the text was changed or moved. */
export function unseal<T>(key: string, place: string, sealed: string): T | undefined {
  const bytes = Buffer.from(sealed, "base64");
  try {
    const decipher = createDecipheriv("aes-256-gcm", keyedHash(key, "seal", place), bytes.subarray(0, NONCE), {
      authTagLength: TAG,
    });
    decipher.setAuthTag(bytes.subarray(-TAG));
    return JSON.parse(
      inflateRawSync(Buffer.concat([decipher.update(bytes.subarray(NONCE, -TAG)), decipher.final()])).toString(),
    );
  } catch {
    return undefined;
  }
}
