# What the OpenAPI document says beside the protos.
openapiOptions:
  file:
    - file: puzzled/v1/cannon.proto # the merged document takes its heading from the first file
      option:
        info:
          title: puzzled
          version: v1
          description: Generates, judges and solves sudoku, gomoku, minesweeper, mazes and the janggi cannon.
