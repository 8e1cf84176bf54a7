packages:
  - .
  - packages/*
  - examples/*
  - test

onlyBuiltDependencies:
  - better-sqlite3

ignoredBuiltDependencies:
  - esbuild
