version: "2"

run:
  tests: true
  allow-parallel-runners: true

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - bodyclose
    - copyloopvar
    - durationcheck
    - errname
    - errorlint
    - exhaustive
    - gocritic
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    errcheck:
      # Printing to a console or to a buffer whose flush is checked.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    exhaustive:
      # A switch or table on a word of package rules names every word; a default does not excuse one.
      check: [switch, mapliteral]
      only-types: ['^houserules/domain/rules\.']
      # The places of a problem, and the names of halves, are not words.
      ignore-constants: ['rules\.(In[A-Z]\w*|Both)$']
    misspell:
      locale: UK
      ignore-rules: [dialogs] # the HTML element
      mode: restricted # comments only: CSS, HTTP and the standard library spell the American way
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: context-as-argument
          arguments: [{ allowTypesBefore: "*testing.T,testing.TB,*testing.B" }]
        - name: context-keys-type
        - name: dot-imports
        - name: empty-block
        - name: error-naming
        - name: error-return
        - name: errorf
        - name: exported
          # The interface says once what every event's Kind means.
          arguments: [disableChecksOnMethods, disableStutteringCheck]
        - name: increment-decrement
        - name: indent-error-flow
        - name: package-comments
        - name: range
        - name: receiver-naming
        - name: redefines-builtin-id
        - name: superfluous-else
        - name: time-naming
        - name: unreachable-code
        - name: unused-parameter
        - name: var-declaration
        - name: var-naming
          arguments: [[], [], [{ skip-package-name-checks: true }]]
    staticcheck:
      # ST1005: refusals are whole sentences, shown to people as they are.
      # ST1020: as disableChecksOnMethods above.
      checks: [all, -ST1000, -ST1005, -ST1020, -ST1021, -ST1022]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [houserules]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
