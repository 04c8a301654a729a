// Prints what solution(n) returns. What the source itself prints goes to stderr.
const fs = require("fs");
const path = require("path");
const vm = require("vm");
const { createRequire } = require("module");

const disks = Number(fs.readFileSync(0, "utf8"));
const print = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
const filename = path.resolve(process.argv[2]);
const source = `${fs.readFileSync(filename, "utf8")}\n;return solution;`;
const load = vm.compileFunction(source, ["require", "module", "exports"], { filename });
print(`${JSON.stringify(load(createRequire(filename), { exports: {} }, {})(disks))}\n`);
