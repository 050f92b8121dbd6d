# One static binary in an empty image. From the repository's root:
#   docker build -f deploy/Dockerfile --build-arg BINARY=puzzled-solver -t puzzled-solver:v1 .
# With --build-arg SOURCE=prebuilt it takes the binary from `make build`, and pulls no image.
ARG SOURCE=compiled

FROM golang:1.26 AS compiled
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags=-s -o /out/ ./cmd/...

FROM scratch AS prebuilt
COPY bin/ /out/

FROM ${SOURCE} AS binaries

FROM scratch
ARG BINARY=puzzled
COPY --from=binaries /out/${BINARY} /puzzled
USER 65532:65532
# Loopback, the binaries' default, cannot be reached from outside a container.
ENV PUZZLED_HTTP_ADDR=:8080 PUZZLED_GRPC_ADDR=:9090
EXPOSE 8080 9090
HEALTHCHECK --interval=5s --timeout=4s --start-period=5s CMD ["/puzzled", "probe"]
ENTRYPOINT ["/puzzled"]
