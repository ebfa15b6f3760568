# Keeps two ready servers in addition to the allocated ones.
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: brinekeep
spec:
  fleetName: brinekeep
  policy:
    type: Buffer
    buffer:
      bufferSize: 2
      minReplicas: 2
      maxReplicas: 20
