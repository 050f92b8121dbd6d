# The four binaries, for a namespace under the restricted pod profile:
#   kubectl apply -n NAMESPACE -k deploy/kubernetes
# An overlay of yours sets the images' registry, and how the gateway is reached.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [generator, judge, solver, gateway]
labels:
  - pairs: {app.kubernetes.io/part-of: puzzled}
    includeTemplates: true
