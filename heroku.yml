setup:
  addons:
    - plan: heroku-postgresql:essential-0
      as: DATABASE
  config:
    CLIENT_IP_HEADER: X-Forwarded-For
    STORAGE_LIMIT_MB: "900"
build:
  docker:
    web: Dockerfile
run:
  # Heroku runs this in a shell, which would not pass SIGTERM on.
  web: exec puzzlebox
