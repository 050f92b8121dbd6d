apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../common, network.yaml]
nameSuffix: -gateway
images: [{name: puzzled, newName: puzzled-gateway, newTag: v1}]
labels:
  - pairs: {app.kubernetes.io/name: puzzled-gateway}
    includeSelectors: true
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: puzzled
      spec:
        template:
          metadata:
            labels: {puzzled/grpc-client: "true"}
          spec:
            containers:
              - name: server
                ports:
                  - {name: http, containerPort: 8080}
                env:
                  - {name: PUZZLED_GENERATOR_ADDR, value: "puzzled-generator:9090"}
                  - {name: PUZZLED_JUDGE_ADDR, value: "puzzled-judge:9090"}
                  - {name: PUZZLED_SOLVER_ADDR, value: "puzzled-solver:9090"}
                readinessProbe:
                  httpGet: {path: /readyz, port: http}
                  periodSeconds: 2
                livenessProbe:
                  httpGet: {path: /healthz, port: http}
                  timeoutSeconds: 5
