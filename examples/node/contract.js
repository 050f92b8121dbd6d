// Loads the protos at run time. `npm run check` makes the types in generated/ from the same files.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadSync } from "@grpc/proto-loader";

// What `make protos` gathers. A release archive has the same tree as proto/.
const protoDir = fileURLToPath(new URL("../../dist/proto", import.meta.url));
if (!existsSync(protoDir)) {
  throw new Error(`${protoDir} is missing; run "make protos" at the root of the checkout`);
}

export const contract = loadSync(
  [
    "puzzled/v1/generator_service.proto",
    "puzzled/v1/judge_service.proto",
    "puzzled/v1/solver_service.proto",
    "google/rpc/error_details.proto",
  ],
  // The check script in package.json must have the same options.
  { includeDirs: [protoDir], enums: String, longs: Number, defaults: true, oneofs: true },
);
