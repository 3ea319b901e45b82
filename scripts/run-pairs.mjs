// @ts-check
// Gives all 256 pairs to a judge and compares its answers with the known ones.
//
//   node scripts/run-pairs.mjs wasm MODULE
//   node scripts/run-pairs.mjs firmware ELF
//   node scripts/run-pairs.mjs command PROGRAM [ARGUMENT...]

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";

/** @type {{input: string, output: string}[]} */
const cases = JSON.parse(readFileSync(new URL("../tests/data/judge-answers.json", import.meta.url), "utf8"));
const badCase = { input: "MWGC -> ..G.\r\n.... <- MWGC\r\n\r\n", output: "someone is on both banks" };

/** @type {(path: string, inputs: string[]) => string[]} */
function askModule(path, inputs) {
  const module = new WebAssembly.Module(readFileSync(path));
  assert.deepEqual(WebAssembly.Module.imports(module), []);
  /** @type {any} */
  const { memory, input, judge, output, output_length } = new WebAssembly.Instance(module).exports;
  return inputs.map((text) => {
    const { written } = new TextEncoder().encodeInto(text, new Uint8Array(memory.buffer, input(), 4097));
    judge(written);
    return new TextDecoder().decode(new Uint8Array(memory.buffer, output(), output_length()));
  });
}

/** @type {(path: string, inputs: string[]) => Promise<string[]>} */
async function askFirmware(path, inputs) {
  const options = ["-machine", "microbit", "-display", "none", "-monitor", "none", "-serial", "stdio"];
  const qemu = spawn("qemu-system-arm", [...options, "-kernel", path], {
    stdio: ["pipe", "pipe", "inherit"],
    timeout: 120_000,
  });
  qemu.stdin.write(inputs.join(""));
  let received = "";
  for await (const piece of qemu.stdout) {
    received += piece;
    if (received.split("\0").length > inputs.length) break;
  }
  qemu.kill("SIGKILL");
  return received.split("\0").slice(0, -1);
}

const [kind, path, ...rest] = process.argv.slice(2);
const asked = kind === "command" ? cases : [badCase, ...cases];
const inputs = asked.map(({ input }) => input);
const answers =
  kind === "wasm" ? askModule(path, inputs)
  : kind === "firmware" ? await askFirmware(path, inputs)
  : inputs.map((input) => execFileSync(path, rest, { input, encoding: "utf8" }));
assert.deepEqual(answers, asked.map(({ output }) => output));
console.log(`${kind}: all ${cases.length} pairs are right`);
