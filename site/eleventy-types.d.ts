// Eleventy ships no types for its programmatic API. These are the parts that we use.
declare module "@11ty/eleventy" {
  interface Config {
    setTemplateFormats(formats: string): void;
    setDynamicPermalinks(enabled: boolean): void;
    addTemplate(name: string, template: { data: object; render(): string }): void;
  }
  export class Eleventy {
    constructor(
      input: string,
      output: string,
      options: { configPath: false; quietMode: boolean; config(config: Config): void },
    );
    disableLogger(): void;
    write(): Promise<unknown>;
    toJSON(): Promise<{ outputPath: string; inputPath: string; content: string }[]>;
  }
}
