import * as grpc from "@grpc/grpc-js";
import { contract } from "./contract.js";
import { isCallError } from "./errors.js";

/**
 * @typedef {import("./generated/generator_service.js").ProtoGrpcType
 *   & import("./generated/judge_service.js").ProtoGrpcType
 *   & import("./generated/solver_service.js").ProtoGrpcType} Packages
 * @import { GeneratePackRequest } from "./generated/puzzled/v1/GeneratePackRequest.js"
 * @import { GeneratePackResponse__Output } from "./generated/puzzled/v1/GeneratePackResponse.js"
 */

const { v1 } = /** @type {Packages} */ (/** @type {unknown} */ (grpc.loadPackageDefinition(contract))).puzzled;

/** A large maze or batch is past gRPC's default of 4 MiB. */
const maxResponseBytes = 64 << 20;

/**
 * Returns clients of the three services of a `puzzled serve`. They connect on first use.
 * @param {string} address
 */
export function connect(address) {
  const plaintext = grpc.credentials.createInsecure(); // Beyond loopback, use createSsl.
  const options = { "grpc.max_receive_message_length": maxResponseBytes };
  const clients = {
    generator: new v1.GeneratorService(address, plaintext, options),
    judge: new v1.JudgeService(address, plaintext, options),
    solver: new v1.SolverService(address, plaintext, options),
  };
  return { ...clients, close: () => Object.values(clients).forEach((client) => client.close()) };
}

/**
 * Returns a call's options. The server stops working when the deadline passes.
 * @param {number} milliseconds
 * @returns {grpc.CallOptions}
 */
export function within(milliseconds) {
  return { deadline: Date.now() + milliseconds };
}

/**
 * Makes a unary call, such as `call(judge, judge.judgeMaze, request, within(5000))`.
 * @template Request, Response
 * @param {grpc.Client} client
 * @param {{
 *   (request: Request, options: grpc.CallOptions, done: grpc.requestCallback<Response>): unknown,
 *   (request: Request, done: grpc.requestCallback<Response>): unknown,
 * }} method TypeScript infers from a method's last overloads, so both are here.
 * @param {NoInfer<Request>} request
 * @param {grpc.CallOptions} options
 * @returns {Promise<Response>}
 */
export function call(client, method, request, options) {
  return new Promise((resolve, reject) => {
    method.bind(client)(request, options, (error, response) =>
      response ? resolve(response) : reject(blameDeadline(error, options)),
    );
  });
}

/**
 * Yields a pack's items in order.
 * @param {ReturnType<typeof connect>["generator"]} generator
 * @param {GeneratePackRequest} request
 * @param {grpc.CallOptions} options
 * @returns {AsyncGenerator<GeneratePackResponse__Output>}
 */
export async function* pack(generator, request, options) {
  const stream = generator.generatePack(request, options);
  try {
    yield* stream;
  } catch (error) {
    throw blameDeadline(error, options);
  } finally {
    // Leaving the loop early does not end the call by itself.
    stream.cancel();
  }
}

/**
 * At a deadline the server resets the call. If the reset comes before grpc-js's own timer, that reports CANCELLED.
 * @param {unknown} error
 * @param {grpc.CallOptions} options
 */
function blameDeadline(error, { deadline = Infinity }) {
  if (isCallError(error) && error.code === grpc.status.CANCELLED && Date.now() >= Number(deadline)) {
    error.code = grpc.status.DEADLINE_EXCEEDED;
  }
  return error;
}
