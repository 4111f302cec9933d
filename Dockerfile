# The first base needs rustup and a C compiler; the second, a glibc no older than the first's.
ARG BUILD_IMAGE=docker.io/library/rust:1.95-slim-bookworm
ARG RUN_IMAGE=docker.io/library/debian:bookworm-slim

# The manifests with empty sources. This changes only when the dependencies do, and so the step that
# compiles them stays in the layer cache.
FROM ${BUILD_IMAGE} AS skeleton
COPY . /source
WORKDIR /source
RUN mkdir /skeleton \
    && find . -name Cargo.toml -exec cp --parents {} /skeleton \; \
    && cp Cargo.lock /skeleton \
    && find . -path '*/src/lib.rs' -exec install -D /dev/null /skeleton/{} \; \
    && echo 'fn main() {}' > /tmp/main.rs \
    && find . \( -path '*/src/main.rs' -o -path '*/build/main.rs' \) -exec install -D /tmp/main.rs /skeleton/{} \;

FROM ${BUILD_IMAGE} AS build
RUN rustup target list --installed | grep -q wasm32-unknown-unknown || rustup target add wasm32-unknown-unknown
WORKDIR /puzzlebox
COPY --from=skeleton /skeleton .
# The last two cover the builds that backend/build/wasm.rs runs.
RUN cargo build --release --locked \
    && export RUSTFLAGS=--cfg=erase_components CARGO_TARGET_DIR=target/web \
    && cargo build --locked --target wasm32-unknown-unknown --package frontend --profile web \
    && cargo build --locked --target wasm32-unknown-unknown --package worker --package coach-worker --profile worker
COPY . .
# Cargo goes by dates, and the real sources may be older than the empty ones.
RUN find . -path ./target -prune -o -name '*.rs' -exec touch {} + \
    && cargo build --release --locked \
    && cp target/release/puzzlebox /usr/local/bin \
    && rm -r target

FROM ${RUN_IMAGE}
# Open to all, because hosts run the image under a user id of their own choosing.
RUN install -d -m 777 /data
COPY --from=build /usr/local/bin/puzzlebox /usr/local/bin/puzzlebox
# An upgrade sorts in temporary files, and /tmp may be in memory or read-only.
ENV SQLITE_TMPDIR=/data
ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
USER 10001:10001
VOLUME /data
EXPOSE 3000
# Each check writes to the database. With one that sleeps when idle, run the image with --no-healthcheck.
HEALTHCHECK --interval=60s --timeout=10s --start-period=120s CMD ["puzzlebox", "health"]
CMD ["puzzlebox"]
