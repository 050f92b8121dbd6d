apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../service]
nameSuffix: -generator
images: [{name: puzzled, newName: puzzled-generator, newTag: v1}]
labels:
  - pairs: {app.kubernetes.io/name: puzzled-generator}
    includeSelectors: true
