# From the repository's root: docker build -f deploy/Dockerfile -t hotseat .
FROM rust:1.95-trixie AS build
RUN apt-get update && apt-get install -y --no-install-recommends nodejs npm
WORKDIR /source
COPY . .
RUN cargo build --release --locked --package hotseat && node deploy/notices.mjs >NOTICES

FROM debian:trixie-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates curl tzdata \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home hotseat \
    && install -d -m 700 -o hotseat -g hotseat /data
COPY --from=build /source/target/release/hotseat /usr/local/bin/
COPY --from=build /source/LICENSE /source/NOTICES /usr/share/doc/hotseat/
USER 10001
ENV HOTSEAT_DATA=/data HOTSEAT_UPGRADE_BACKUPS=/data HOTSEAT_LISTEN=0.0.0.0:8080 HOTSEAT_SERVICE=1
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s CMD ["curl", "--fail", "--silent", "http://127.0.0.1:8080/ready"]
ENTRYPOINT ["hotseat"]
CMD ["serve"]
