version: "2"

linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - misspell
    - revive
    - unconvert
  disable:
    - govet # .ci/run calls go vet itself
  settings:
    errcheck:
      exclude-functions:
        - (net/http.ResponseWriter).Write
    gocritic:
      disabled-checks:
        - ifElseChain
    misspell:
      locale: US
  exclusions:
    presets:
      - std-error-handling
    rules:
      # The linter does not know that JavaScript calls a wasm export.
      - path: bench/limit/
        linters: [unused]
    paths:
      - node_modules

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable:
    - gofmt
