# From the repository's root: docker build -f packaging/Dockerfile -t ferrous-solitaire-server .
FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked -p solitaire_server \
    && strip target/release/ferrous-solitaire-server

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 900 solitaire \
    && install -d -o solitaire -m 700 /data
COPY --from=build /source/target/release/ferrous-solitaire-server /usr/local/bin/
USER solitaire
WORKDIR /data
VOLUME /data
ENV FERROUS_SOLITAIRE_LISTEN=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK CMD ["curl", "--fail", "--silent", "http://127.0.0.1:8080/healthz"]
ENTRYPOINT ["ferrous-solitaire-server"]
CMD ["serve"]
