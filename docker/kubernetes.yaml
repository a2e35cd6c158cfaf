# Set `image` to where you pushed it, then: kubectl apply --filename docker/kubernetes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tickd
spec:
  # No `replicas`: the autoscaler owns that number.
  selector:
    matchLabels: {app.kubernetes.io/name: tickd}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app.kubernetes.io/name: tickd}
    spec:
      automountServiceAccountToken: false
      # The Service would otherwise set TICKD_PORT to a URL.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 50
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: tickd
          image: tickd:0.1.0
          ports:
            - {name: http, containerPort: 8080}
          # tickd counts the node's cores, not the pod's share of them.
          env:
            - {name: TICKD_WORKERS, value: "2"}
            - {name: TICKD_SPARE_WORKERS, value: "2"}
            - {name: TICKD_LIVE_RUNS, value: "8"}
            - {name: TICKD_DRAIN_MS, value: "35000"}
          resources:
            requests: {cpu: "1", memory: 256Mi}
            limits: {cpu: "2", memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 1
            failureThreshold: 30
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 5
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 3
          # Requests keep coming until every node has heard that the pod is going.
          lifecycle:
            preStop:
              exec: {command: [sleep, "5"]}
---
apiVersion: v1
kind: Service
metadata:
  name: tickd
spec:
  selector: {app.kubernetes.io/name: tickd}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: tickd
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: tickd}
  minReplicas: 3
  maxReplicas: 12
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
---
# tickd never opens a connection, so its pods may not.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: tickd
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: tickd}
  policyTypes: [Egress]
