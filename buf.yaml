version: v2
modules:
  - path: proto
  # Imports from other projects, written by `make generate`; see tools/protodeps.
  - path: .protodeps
    lint:
      ignore: [.protodeps]
    breaking:
      ignore: [.protodeps]
lint:
  use: [STANDARD, COMMENTS]
breaking:
  use: [FILE]
