# Allocates a ready server. Use `kubectl create`; the response contains the server's address and port.
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  scheduling: Packed
  selectors:
    - matchLabels:
        agones.dev/fleet: brinekeep
      gameServerState: Ready
