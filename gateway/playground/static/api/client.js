// Calls the HTTP API. No RPC has side effects, so a call that fails in passing is sent again.

import { showCall } from "../ui/last-call.js";
import { askForKey, waitToRetry } from "../ui/trouble.js";
import { apiKey } from "./key.js";

// Longer than the server's own deadline, so only a dead connection meets it.
const patienceMs = 45_000;
const retrySeconds = [1, 2, 4, 8, 15];

/** @type {Record<number, string>} The statuses worth another try; 0 is no answer at all. */
const passing = {
  0: "The server cannot be reached.",
  408: "The request took too long to arrive.",
  429: "The server is busy, or you are past its rate limit.",
  502: "The service is unavailable.",
  503: "The service is unavailable.",
  504: "The server took too long.",
};

/** A refusal that another try would not change. */
export class APIError extends Error {
  /**
   * @param {number} status
   * @param {RpcStatus | undefined} body
   */
  constructor(status, body) {
    super(body?.message ?? `The server's answer (HTTP ${status}) cannot be read.`);
    /** The field at fault and, in a board, the line and the column. */
    this.metadata = body?.details?.find((detail) => detail.metadata)?.metadata ?? {};
  }
}

/**
 * @param {Route} route
 * @param {object} request
 * @param {AbortSignal} signal
 */
async function post(route, request, signal) {
  try {
    const response = await fetch(`v1/${route}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", ...(apiKey() && { Authorization: `Bearer ${apiKey()}` }) },
      body: JSON.stringify(request),
      signal: AbortSignal.any([signal, AbortSignal.timeout(patienceMs)]),
    });
    return { status: response.status, text: await response.text(), retryAfter: Number(response.headers.get("Retry-After")) };
  } catch {
    return { status: 0, text: "", retryAfter: 0 };
  }
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined; // A proxy's own page, perhaps.
  }
}

/**
 * Returns a route's answer, and never once the signal has fired.
 * @template {Route} R
 * @param {R} route
 * @param {object} request
 * @param {AbortSignal} signal
 * @returns {Promise<Answers[R]>}
 */
export async function call(route, request, signal) {
  for (let failures = 0; ; ) {
    const began = performance.now();
    const { status, text, retryAfter } = await post(route, request, signal);
    signal.throwIfAborted();
    showCall({ route, request, status, text, ms: performance.now() - began });
    const body = parse(text);
    if (status === 200 && body) return body;
    if (status === 401) {
      await askForKey(signal);
    } else if (status in passing) {
      const seconds = retrySeconds.at(failures++);
      await waitToRetry(passing[status], seconds && Math.max(seconds, retryAfter || 0), signal);
    } else {
      throw new APIError(status, body);
    }
  }
}
