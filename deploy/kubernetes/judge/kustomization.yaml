apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../service]
nameSuffix: -judge
images: [{name: puzzled, newName: puzzled-judge, newTag: v1}]
labels:
  - pairs: {app.kubernetes.io/name: puzzled-judge}
    includeSelectors: true
