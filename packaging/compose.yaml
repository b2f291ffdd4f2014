# The server on SQLite, reachable from this machine alone. Put a TLS proxy before it.
name: ferrous-solitaire

services:
  server:
    build:
      context: ..
      dockerfile: packaging/Dockerfile
    restart: unless-stopped
    ports:
      - 127.0.0.1:8080:8080
    environment:
      # A proxy on the host arrives from the gateway of the network below.
      FERROUS_SOLITAIRE_TRUSTED_PROXIES: 172.29.52.1
    volumes:
      - data:/data
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.52.0/24
          gateway: 172.29.52.1

volumes:
  data:
