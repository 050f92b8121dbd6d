// The panel that shows the last call, to copy.

import { commands } from "../api/commands.js";
import { apiKey } from "../api/key.js";
import { byID } from "./dom.js";

const longestResponse = 20_000;
const { generatorPort = "", judgePort = "", solverPort = "" } = document.body.dataset;
const ports = { generator: generatorPort, judge: judgePort, solver: solverPort };

/** @param {{route: Route, request: object, status: number, text: string, ms: number}} call */
export function showCall({ route, request, status, text, ms }) {
  const server = { base: new URL(location.href), ports, needsKey: apiKey() !== "" || status === 401 };
  const { curl, grpcurl } = commands(server, route, request);
  byID("curl").textContent = curl;
  byID("grpcurl").textContent = grpcurl;
  byID("response").textContent = text.length > longestResponse ? `${text.slice(0, longestResponse)}…` : text;
  byID("call-outcome").textContent = `${route} · ${status || "no answer"} · ${Math.round(ms)} ms`;
  byID("call-outcome").classList.toggle("failed", status !== 200);
}

for (const tool of ["curl", "grpcurl"]) {
  const copy = byID(`copy-${tool}`);
  copy.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(byID(tool).textContent ?? "");
      copy.textContent = "Copied";
    } catch {
      // Plain HTTP has no clipboard, except on localhost.
      getSelection()?.selectAllChildren(byID(tool));
      copy.textContent = document.execCommand("copy") ? "Copied" : "Selected";
    }
    setTimeout(() => (copy.textContent = "Copy"), 1500);
  });
}
