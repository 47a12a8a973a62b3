# This file is untested. From the top of a checkout:
#   docker build -f deploy/Dockerfile -t dorehami .
#   docker run -p 8000:8000 -v dorehami:/data -e DOREHAMI_PUBLIC_URL=http://192.168.1.5:8000 dorehami

FROM node:20-bookworm AS build
RUN apt-get update && apt-get install -y --no-install-recommends python3-dev python3-venv
COPY . /source
RUN python3 -m venv /builder && /builder/bin/pip wheel --no-deps --wheel-dir /wheel /source
RUN make -C /source site

FROM python:3.11-slim-bookworm
RUN --mount=from=build,source=/wheel,target=/wheel \
    pip install --no-cache-dir "$(ls /wheel/*.whl)[postgres]" \
    && useradd --system dorehami \
    && install -d -o dorehami -m 700 /data
COPY --from=build /source/dist/site /site
USER dorehami
ENV DOREHAMI_DATA=/data DOREHAMI_SITE=/site DOREHAMI_LOG_FORMAT=json
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz', timeout=5)"]
ENTRYPOINT ["dorehami", "serve"]
