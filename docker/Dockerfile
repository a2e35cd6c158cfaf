# From the project's root: docker build --file docker/Dockerfile --tag tickd .
ARG BASE=debian:12-slim

FROM ${BASE} AS build
WORKDIR /src
# The tools first, so that a change to the source does not install them again.
COPY scripts/lib/packages.sh scripts/lib/packages.txt scripts/lib/
RUN bash -ec 'source scripts/lib/packages.sh; need build deb'
COPY . .
RUN scripts/package

FROM ${BASE}
COPY --from=build /src/build/tickd_*.deb /tmp/tickd.deb
RUN apt-get update \
    && apt-get install --yes --no-install-recommends /tmp/tickd.deb \
    && rm -r /var/lib/apt/lists/* /tmp/tickd.deb
COPY docker/healthcheck /usr/local/bin/

# A number, so that Kubernetes can tell that the user is not root.
USER 65532:65532
ENV TICKD_HOST=0.0.0.0 TICKD_PORT=8080
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=3s --start-period=10s CMD ["healthcheck"]
ENTRYPOINT ["tickd"]
CMD ["serve"]
