// The built command in a real terminal, on a tmux server of its own.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { shellWord } from "../../processor/commands/hosting/schedule.ts";
import { COMMAND, scratch } from "../support/club.ts";

export function terminal(dir, args, env = {}) {
  const home = scratch();
  const options = {
    encoding: "utf8",
    env: { PATH: process.env.PATH, LANG: "C.UTF-8", HOME: home, SHELL: "/bin/sh", ...env },
  };
  const tmux = (...words) => execFileSync("tmux", ["-S", join(home, "socket"), "-f", "/dev/null", ...words], options);
  const command = [process.execPath, COMMAND, ...args].map(shellWord).join(" ");
  tmux("new-session", "-d", "-x", "160", "-y", "150", "-c", dir, `trap : INT; ${command}; echo "[exit $?]"; read line`);
  onTestFinished(() => void tmux("kill-server"));

  const screen = () => tmux("capture-pane", "-p", "-J", "-S", "-");
  const sees = (pattern) => vi.waitFor(() => expect(screen()).toMatch(pattern), { timeout: 60_000 });
  const press = (...keys) => void tmux("send-keys", ...keys);
  /** Waits until this is the open question. */
  const asks = (question) => sees(new RegExp(`[◆▲] +${question}[^◇◆]*$`));
  return {
    home,
    screen,
    sees,
    asks,
    press,
    async answer(question, text = "") {
      await asks(question);
      if (text) press("-l", text);
      press("Enter");
    },
    async choose(question, label) {
      await asks(question);
      const choices = screen()
        .split("◆")
        .at(-1)
        .match(/[●○] .*/g);
      const place = choices.findIndex((choice) => choice.includes(label));
      expect(place, screen()).not.toBe(-1);
      press(...Array(place).fill("Down"), "Enter");
    },
    exits: (code) => sees(`[exit ${code}]`),
  };
}
