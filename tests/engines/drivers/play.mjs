import { readFileSync } from "node:fs";

for (const line of readFileSync("cases.txt", "utf8").trim().split("\n")) {
  const [file, name, ...times] = line.split(" ");
  const module = await import("data:text/javascript;base64," + readFileSync(file, "base64"));
  console.log(times.map((time) => module[name](Number(time))).join("\n"));
}
