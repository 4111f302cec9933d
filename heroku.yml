setup:
  addons:
    - plan: heroku-postgresql:essential-0
      as: DATABASE
  config:
    CLIENT_IP_HEADER: X-Forwarded-For
build:
  docker:
    web: Dockerfile
run:
  web: puzzlebox
