apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../service]
nameSuffix: -solver
images: [{name: puzzled, newName: puzzled-solver, newTag: v1}]
labels:
  - pairs: {app.kubernetes.io/name: puzzled-solver}
    includeSelectors: true
