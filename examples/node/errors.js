// grpc-js leaves an error's details encoded, as a google.rpc.Status in a trailer.
import { Metadata } from "@grpc/grpc-js";
import { contract } from "./contract.js";

/**
 * @import { ServiceError } from "@grpc/grpc-js"
 * @import { MessageTypeDefinition } from "@grpc/proto-loader"
 * @import { ErrorInfo__Output } from "./generated/google/rpc/ErrorInfo.js"
 * @import { RetryInfo__Output } from "./generated/google/rpc/RetryInfo.js"
 * @import { Status__Output } from "./generated/google/rpc/Status.js"
 * @typedef {{
 *   "google.rpc.Status": Status__Output,
 *   "google.rpc.ErrorInfo": ErrorInfo__Output,
 *   "google.rpc.RetryInfo": RetryInfo__Output,
 * }} Messages
 */

/**
 * @param {unknown} error
 * @returns {error is ServiceError}
 */
export function isCallError(error) {
  return error instanceof Error && "metadata" in error && error.metadata instanceof Metadata;
}

/**
 * @template {keyof Messages} Name
 * @param {Name} name
 * @param {Buffer} bytes
 */
function decode(name, bytes) {
  return /** @type {MessageTypeDefinition<object, Messages[Name]>} */ (contract[name]).deserialize(bytes);
}

/**
 * @template {keyof Messages} Name
 * @param {unknown} error
 * @param {Name} name
 */
function detail(error, name) {
  if (!isCallError(error)) {
    return undefined;
  }
  const [status] = error.metadata.get("grpc-status-details-bin");
  const details = Buffer.isBuffer(status) ? decode("google.rpc.Status", status).details : [];
  const found = details.find((any) => any.type_url.endsWith(`/${name}`));
  return found && decode(name, found.value);
}

/**
 * Returns why puzzled refused a call. An error that the client made, such as a lost connection, has only a code.
 * @param {unknown} error
 */
export function errorInfo(error) {
  return detail(error, "google.rpc.ErrorInfo");
}

/**
 * Returns the milliseconds after which a shed or rate-limited call may be repeated.
 * @param {unknown} error
 */
export function retryDelay(error) {
  const delay = detail(error, "google.rpc.RetryInfo")?.retryDelay;
  return delay ? delay.seconds * 1000 + delay.nanos / 1e6 : undefined;
}
