apiVersion: v1
kind: Service
metadata:
  name: puzzled
spec:
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: puzzled
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/part-of: puzzled}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [{port: http}]
    - from:
        - namespaceSelector:
            matchExpressions: [{key: puzzled/metrics-client, operator: Exists}]
      ports: [{port: admin}]
  egress:
    - to:
        - podSelector:
            matchExpressions:
              - {key: app.kubernetes.io/name, operator: In, values: [puzzled-generator, puzzled-judge, puzzled-solver]}
      ports: [{port: 9090}]
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
