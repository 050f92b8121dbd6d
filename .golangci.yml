version: "2"

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - gocritic
    - intrange
    - modernize
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  exclusions:
    presets: [std-error-handling]
  settings:
    errcheck:
      exclude-functions: # these keep an error until a later Flush, or cannot fail
        - (*bufio.Writer).WriteByte
        - (*bufio.Writer).WriteString
    exhaustive:
      check: [switch]
      default-signifies-exhaustive: true
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard: # the import rules of docs/architecture.md
      rules:
        foundation:
          files: ["**/internal/{fault,grid,play,random,render,work,parallel,boardfile}/**", "!$test"]
          allow: [$gostd, golang.org/x, github.com/puzzled/puzzled/internal/fault, github.com/puzzled/puzzled/internal/grid, github.com/puzzled/puzzled/internal/work]
        sudoku:
          files: ["**/internal/sudoku/**", "!$test"]
          allow:
            - github.com/puzzled/puzzled/internal/sudoku
            - &shared0 $gostd
            - &shared1 golang.org/x
            - &shared2 github.com/puzzled/puzzled/internal/fault
            - &shared3 github.com/puzzled/puzzled/internal/grid
            - &shared4 github.com/puzzled/puzzled/internal/parallel
            - &shared5 github.com/puzzled/puzzled/internal/play
            - &shared6 github.com/puzzled/puzzled/internal/random
            - &shared7 github.com/puzzled/puzzled/internal/work
            - &shared8 github.com/puzzled/puzzled/internal/render
        gomoku:
          files: ["**/internal/gomoku/**", "!$test"]
          allow: [github.com/puzzled/puzzled/internal/gomoku, *shared0, *shared1, *shared2, *shared3, *shared4, *shared5, *shared6, *shared7, *shared8]
        minesweeper:
          files: ["**/internal/minesweeper/**", "!$test"]
          allow: [github.com/puzzled/puzzled/internal/minesweeper, *shared0, *shared1, *shared2, *shared3, *shared4, *shared5, *shared6, *shared7, *shared8]
        maze:
          files: ["**/internal/maze/**", "!$test"]
          allow: [github.com/puzzled/puzzled/internal/maze, *shared0, *shared1, *shared2, *shared3, *shared4, *shared5, *shared6, *shared7, *shared8]
        cannon:
          files: ["**/internal/cannon/**", "!$test"]
          allow: [github.com/puzzled/puzzled/internal/cannon, *shared0, *shared1, *shared2, *shared3, *shared4, *shared5, *shared6, *shared7, *shared8]
        transport:
          files: ["**/gateway/**", "**/internal/{access,admission,api,cli,client,gomocup,reload,server,telemetry}/**", "!$test"]
          deny:
            - {pkg: github.com/puzzled/puzzled/internal/sudoku, desc: only the services know the rules}
            - {pkg: github.com/puzzled/puzzled/internal/gomoku, desc: only the services know the rules}
            - {pkg: github.com/puzzled/puzzled/internal/minesweeper, desc: only the services know the rules}
            - {pkg: github.com/puzzled/puzzled/internal/maze, desc: only the services know the rules}
            - {pkg: github.com/puzzled/puzzled/internal/cannon, desc: only the services know the rules}
            - {pkg: github.com/puzzled/puzzled/services, desc: call the services over gRPC}
            - {pkg: github.com/puzzled/puzzled/gateway$, desc: only cmd links the gateway}
            - {pkg: github.com/puzzled/puzzled/internal/cli$, desc: only cmd links the CLI}
        services:
          files: ["**/services/**", "!$test"]
          deny:
            - {pkg: github.com/puzzled/puzzled/gateway, desc: imports run from the gateway to the protos}
            - {pkg: github.com/puzzled/puzzled/internal/cli, desc: a service calls no other service}
            - {pkg: github.com/puzzled/puzzled/services/generator, desc: services share only the games and wire}
            - {pkg: github.com/puzzled/puzzled/services/judge, desc: services share only the games and wire}
            - {pkg: github.com/puzzled/puzzled/services/solver, desc: services share only the games and wire}

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/puzzled/puzzled]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
