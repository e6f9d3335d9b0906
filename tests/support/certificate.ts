import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import tls from "node:tls";

let made: { cert: Buffer; key: Buffer } | undefined;

/** A self-signed certificate for loopback, made once a process. */
export function certificate() {
  if (made) return made;
  const folder = mkdtempSync(join(tmpdir(), "nightpost-tls-"));
  const [file, keyFile] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=localhost";
  const names = ["-addext", "subjectAltName=DNS:localhost,IP:127.0.0.1"];
  execFileSync("openssl", [...request.split(" "), ...names, "-out", file, "-keyout", keyFile], { stdio: "pipe" });
  made = { cert: readFileSync(file), key: readFileSync(keyFile) };
  rmSync(folder, { recursive: true });
  return made;
}

/** Node reads NODE_EXTRA_CA_CERTS only as it starts, so a test's own process needs this. Returns the way to undo it. */
export function trustInThisProcess() {
  const original = tls.createSecureContext;
  tls.createSecureContext = (options) => original({ ca: certificate().cert, ...options });
  return () => {
    tls.createSecureContext = original;
  };
}
