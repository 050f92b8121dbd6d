version: v2
inputs:
  - directory: proto
plugins:
  - local: [go, tool, -modfile=tools/protoc/go.mod, protoc-gen-go]
    out: proto
    opt: paths=source_relative
  - local: [go, tool, -modfile=tools/protoc/go.mod, protoc-gen-go-grpc]
    out: proto
    opt: paths=source_relative
  - local: [go, tool, -modfile=tools/protoc/go.mod, protoc-gen-grpc-gateway]
    out: proto
    opt: paths=source_relative
  - local: [go, tool, -modfile=tools/protoc/go.mod, protoc-gen-openapiv2]
    out: gateway
    strategy: all
    opt:
      - allow_merge=true
      - merge_file_name=openapi
      - openapi_naming_strategy=simple
      - openapi_configuration=gateway/openapi.yaml
      - disable_service_tags=true # gateway/openapi.yaml groups the routes by game
