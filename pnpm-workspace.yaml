packages:
  - .
  - packages/*
  - examples/*
  - test

onlyBuiltDependencies:
  - better-sqlite3
