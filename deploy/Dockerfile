# From the repository's root: docker build -f deploy/Dockerfile -t gamemaster .
FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml requirements.lock README.md LICENSE ./
COPY engines engines
COPY renderers renderers
COPY bot bot
COPY cogs cogs
RUN python -m venv /opt/gamemaster \
    && /opt/gamemaster/bin/pip install --no-cache-dir -c requirements.lock ".[postgres,metrics]"

FROM python:3.11-slim
COPY --from=build /opt/gamemaster /opt/gamemaster
RUN useradd --uid 10001 --home-dir /data --no-create-home gamemaster \
    && install -d -o gamemaster -g gamemaster -m 700 /data
ENV PATH=/opt/gamemaster/bin:$PATH PYTHONUNBUFFERED=1
USER gamemaster
# The database is gamemaster.db in the working directory.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["gamemaster"]
CMD ["run"]
