packages:
  - packages/*
  - apps/*
  - "!apps/copilotkit"
  - test

allowBuilds:
  better-sqlite3: true

catalog:
  "@ag-ui/client": ^1.0.5
  "@ag-ui/core": ^1.0.5
  "@ag-ui/encoder": ^1.0.5
  "@types/express": ^5.0.0
  express: ^5.1.0
  openai: ^6.0.0
  xstate: ^5.33.4
  zod: ^4.2.0
