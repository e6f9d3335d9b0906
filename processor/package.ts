import { fileURLToPath } from "node:url";

/** The package's own folder, which is one up from both this file and its compiled form. */
export const HOME = fileURLToPath(new URL("../", import.meta.url));

/** Changes whenever the compiled code does, so that nothing cached by other code is trusted. The build fills it in. */
export const BUILD = process.env.NIGHTPOST_BUILD ?? "source";
