// `nightpost build`.
import type { Club } from "../club/club.ts";
import { type BuildOptions, SITE_FOLDER, updateSite } from "../club/site.ts";
import { complain, progress } from "../terminal.ts";

export async function build(club: Club, options: BuildOptions): Promise<void> {
  const { problems } = await updateSite(club, { ...options, force: true, progress });
  console.log(`Built the site in ${SITE_FOLDER}/.`);
  problems.forEach(complain);
}
