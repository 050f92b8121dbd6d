# What every binary has. Each adds its name, its selector and its image.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [deployment.yaml, scaling.yaml]
