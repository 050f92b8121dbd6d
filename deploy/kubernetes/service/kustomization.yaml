# What the three gRPC services have beyond ../common.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../common, network.yaml]
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: puzzled
      spec:
        template:
          spec:
            containers:
              - name: server
                ports:
                  - {name: grpc, containerPort: 9090}
                readinessProbe:
                  grpc: {port: 9090}
                  periodSeconds: 2
                livenessProbe:
                  grpc: {port: 9090}
                  timeoutSeconds: 5
