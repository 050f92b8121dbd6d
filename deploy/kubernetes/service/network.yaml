apiVersion: v1
kind: Service
metadata:
  name: puzzled
spec:
  clusterIP: None # headless, so that the gateway sees every replica and balances calls, not connections
  ports:
    - {name: grpc, port: 9090, targetPort: grpc, appProtocol: grpc}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: puzzled
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/part-of: puzzled}
  policyTypes: [Ingress, Egress] # a service calls nobody
  ingress:
    # Peers are chosen by expression, because kustomize adds our own selector to any matchLabels.
    - from:
        - podSelector:
            matchExpressions: [{key: puzzled/grpc-client, operator: Exists}]
      ports: [{port: grpc}]
    - from:
        - namespaceSelector:
            matchExpressions: [{key: puzzled/metrics-client, operator: Exists}]
      ports: [{port: admin}]
