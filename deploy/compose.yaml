# The four binaries, published on loopback at their usual ports:
#   docker compose -f deploy/compose.yaml up --build
name: puzzled

x-build: &build
  context: ..
  dockerfile: deploy/Dockerfile

x-hardened: &hardened
  read_only: true
  cap_drop: [ALL]
  restart: unless-stopped
  stop_grace_period: 45s # longer than --drain-timeout
  healthcheck:
    test: [CMD, /puzzled, probe]
    interval: 5s
    timeout: 4s
    start_period: 5s

services:
  generator:
    <<: *hardened
    build:
      <<: *build
      args: {BINARY: puzzled-generator}
    ports: ["127.0.0.1:9091:9090"]

  judge:
    <<: *hardened
    build:
      <<: *build
      args: {BINARY: puzzled-judge}
    ports: ["127.0.0.1:9092:9090"]

  solver:
    <<: *hardened
    build:
      <<: *build
      args: {BINARY: puzzled-solver}
    ports: ["127.0.0.1:9093:9090"]

  gateway:
    <<: *hardened
    build:
      <<: *build
      args: {BINARY: puzzled-gateway}
    ports: ["127.0.0.1:8080:8080"]
    depends_on:
      generator: {condition: service_healthy}
      judge: {condition: service_healthy}
      solver: {condition: service_healthy}
    environment:
      PUZZLED_GENERATOR_ADDR: generator:9090
      PUZZLED_JUDGE_ADDR: judge:9090
      PUZZLED_SOLVER_ADDR: solver:9090
