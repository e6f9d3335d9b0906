// Eleventy ships no types for its programmatic API. These are the parts that we use.
declare module "@11ty/eleventy" {
  interface Config {
    setTemplateFormats(formats: string): void;
    setUseTemplateCache(used: boolean): void;
    addTemplate(name: string, template: { data: object; render(data: never): string }): void;
  }
  export class Eleventy {
    constructor(input: string, output: string, options: { configPath: false; config(config: Config): void });
    disableLogger(): void;
    toJSON(): Promise<{ url: string; content: string }[]>;
  }
}
