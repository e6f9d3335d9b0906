import type { Story, Theme } from "../book/theme.ts";
import { alAmarja } from "./al-amarja/index.ts";
import { annalise } from "./annalise/index.ts";

/** By rule set. Each has a folder here, with its style.css. */
export const themes: Record<string, (story: Story) => Theme> = { annalise, "al-amarja": alAmarja };
