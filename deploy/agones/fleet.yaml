apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: brinekeep
spec:
  replicas: 2
  scheduling: Packed
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 7440
          protocol: UDP
      # The server sends a health ping every second while its main loop runs.
      health:
        initialDelaySeconds: 10
        periodSeconds: 5
        failureThreshold: 3
      counters:
        players:
          count: 0
          capacity: 32 # Must equal BRINEKEEP_MAX_PLAYERS.
      template:
        spec:
          # For a Service named brinekeep, Kubernetes would otherwise set BRINEKEEP_PORT and other variables.
          enableServiceLinks: false
          securityContext:
            runAsNonRoot: true
            runAsUser: 65532
            runAsGroup: 65532
            fsGroup: 65532
            seccompProfile:
              type: RuntimeDefault
          containers:
            - name: server
              image: registry.example.com/brinekeep-server:VERSION # Replace with your image.
              env:
                - name: BRINEKEEP_MAX_PLAYERS
                  value: "32"
                - name: BRINEKEEP_IDLE_SECONDS
                  value: "300"
                - name: BRINEKEEP_REPLAY_MEGABYTES
                  value: "50"
                - name: BRINEKEEP_SAVE_MEGABYTES
                  value: "50"
                - name: BRINEKEEP_DAILY_BACKUPS
                  value: "1"
              resources:
                requests:
                  cpu: 250m
                  memory: 128Mi
                limits:
                  memory: 256Mi
              securityContext:
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities:
                  drop: [ALL]
              volumeMounts:
                - name: state
                  mountPath: /state
          # The server key and saves are deleted with the pod.
          volumes:
            - name: state
              emptyDir:
                sizeLimit: 256Mi
